use super::*;
use crate::k8s::{self, Labels};

fn recognize(life: Life, app: &str, images: &[&str]) -> Option<(&'static str, Class)> {
    let labels = Labels::from_iter([("app".to_owned(), app.to_owned())]);
    let images: Vec<_> = images.iter().map(|&image| image.to_owned()).collect();
    let subject = Subject { kind: "Any", life, labels: [&labels, &labels], images: &images };
    let found = super::recognize(&subject);
    found.map(|(component, class)| (component.name, class))
}

#[test]
fn an_image_is_known_in_any_registry_but_only_by_its_whole_name() {
    let tempo = Some(("tempo", Class::Platform));
    assert_eq!(recognize(Life::Service, "a", &["grafana/tempo"]), tempo);
    assert_eq!(recognize(Life::Service, "a", &["mirror.test:5000/hub/grafana/tempo"]), tempo);
    assert_eq!(recognize(Life::Service, "a", &["not-grafana/tempo"]), None);
}

#[test]
fn an_image_alone_does_not_make_a_job_a_component() {
    assert_eq!(recognize(Life::Task, "a", &["hashicorp/vault"]), None);
}

#[test]
fn each_label_of_a_sign_is_one_that_kubernetes_accepts() {
    for component in COMPONENTS {
        for (key, globs) in component.signs.iter().flat_map(|sign| sign.labels) {
            k8s::check_key(key).unwrap();
            globs.iter().for_each(|glob| k8s::check_value(&glob.replace('*', "x")).unwrap());
        }
    }
}
