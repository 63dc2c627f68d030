use std::ffi::OsString;

use super::*;

const TWO_CONTEXTS: &str = "current-context: a
contexts:
- {name: a, context: {<<: {namespace: of-a}, cluster: a, user: u}}
- {name: b, context: {cluster: b}}
users:
- {name: u, user: {as: deployer, client-key: key.pem, token: old}}
";

/// `script` is a shell's line: variables, then the command. `@` stands for a folder of kubeconfigs.
fn run<T>(script: &str, is_version_4: bool, ask: impl Fn(Option<Helm>) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join(".kube")).unwrap();
    fs::write(folder.path().join(".kube/config"), TWO_CONTEXTS).unwrap();
    let other = "current-context: c\ncontexts: [{name: c, context: {namespace: of-c}}]";
    fs::write(folder.path().join("other"), other).unwrap();

    let words =
        shlex::split(&format!("HOME=@ {script}").replace('@', folder.path().to_str().unwrap()));
    let words = words.unwrap();
    let (variables, command) =
        words.split_at(words.iter().take_while(|it| it.contains('=')).count());
    let variables = variables.iter().filter_map(|it| it.split_once('='));
    let parent = Parent { program: None, arguments: command.iter().map(OsString::from).collect() };
    ask(Helm::new(&parent, variables.map(|(a, b)| (a.to_owned(), b.to_owned())), is_version_4))
}

/// The namespace and kubectl's options, for `helm upgrade` with these variables and flags.
fn reaches(variables: &str, flags: &str) -> String {
    let script = format!("{variables} helm upgrade shop ./chart --post-renderer podplace {flags}");
    run(&script, false, |helm| {
        let helm = helm.unwrap();
        match helm.target(None, None) {
            Ok(target) => {
                let options = target.options.join(" ".as_ref());
                format!("{} {}", helm.namespace().unwrap(), options.display())
            }
            Err(doubt) => format!("{doubt:?}"),
        }
    })
}

#[test]
fn a_flag_wins_over_a_variable_and_that_over_the_kubeconfig() {
    for (variables, flags, expected) in [
        ("", "", "of-a --context=a"),
        ("", "--kube-context b", "default --context=b"),
        ("HELM_KUBECONTEXT=b", "", "default --context=b"),
        ("HELM_KUBECONTEXT=b", "--kube-context=a", "of-a --context=a"),
        ("HELM_KUBECONTEXT=b", "--kube-context ''", "of-a --context=a"),
        ("", "--kube-context a --kube-context b", "default --context=b"),
        ("HELM_NAMESPACE=x", "", "x --context=a"),
        ("HELM_NAMESPACE=x", "--namespace y", "y --context=a"),
        ("HELM_NAMESPACE=x", "-n ''", "of-a --context=a"),
        ("KUBECONFIG=@/other", "", "of-c --context=c"),
        ("KUBECONFIG=@/none:@/other:@/.kube/config", "--kube-context a", "of-a --context=a"),
        ("KUBECONFIG=@/other:@/.kube/config", "", "of-c --context=c"),
        ("KUBECONFIG=@/other", "--kubeconfig @/.kube/config", "of-a --context=a"),
        ("HELM_KUBEAPISERVER=https://x", "", "of-a --context=a --server=https://x"),
        ("KUBECONFIG=/dev/null", "--kube-apiserver https://x", "default --server=https://x"),
        (
            "HELM_KUBEASGROUPS=x,y",
            "--kube-as-user u",
            "of-a --context=a --as=u --as-group=x --as-group=y",
        ),
        ("HELM_KUBEASGROUPS=x", "--kube-as-group y", "of-a --context=a --as-group=y"),
        ("HELM_KUBETOKEN=secret", "", "of-a --context=a"),
    ] {
        assert_eq!(reaches(variables, flags), expected, "{variables} {flags}");
    }
}

#[test]
fn flags_are_read_in_each_spelling_and_never_from_a_value() {
    for (flags, namespace) in [
        ("-n x", "x"),
        ("-nx", "x"),
        ("-n=x", "x"),
        ("-in x", "x"),
        ("--install --namespace=x", "x"),
        ("--version '' -n x", "x"),
        ("--dry-run -n x", "x"),
        ("-v 6 -n x", "x"),
        ("--server-side true -n x", "x"),
        ("-fnamed.yaml", "of-a"),
        ("--post-renderer-args --namespace=x", "of-a"),
        ("--set=--namespace=x", "of-a"),
    ] {
        assert_eq!(reaches("", flags), format!("{namespace} --context=a"), "{flags}");
    }
}

#[test]
fn what_is_not_understood_reaches_no_cluster() {
    for (variables, flags, doubt) in [
        ("", "--kube-proxy-url=x", "CommandLine"),
        ("", "--a-later-flag with-a-value", "CommandLine"),
        ("", "--version --kube-context=b", "CommandLine"),
        ("", "--kube-context missing", "Context"),
        ("KUBECONFIG=/dev/null", "", "Context"),
        ("", "--kubeconfig @", "Kubeconfig"),
    ] {
        assert_eq!(reaches(variables, flags), doubt, "{variables} {flags}");
    }
}

#[test]
fn what_is_named_to_podplace_replaces_only_that_part() {
    let script = "helm install a b --post-renderer x --kube-context b --kube-as-user u";
    run(script, false, |helm| {
        let helm = helm.unwrap();
        let options =
            |file, context| helm.target(file, context).map(|it| it.options.join(" ".as_ref()));
        let usual = helm.kubeconfigs().remove(0);
        assert_eq!(options(Some(&*usual), None), Ok("--context=b --as=u".into()));
        assert_eq!(options(None, Some("a")), Ok("--context=a --as=u".into()));
        assert_eq!(options(Some(Path::new("/dev/null")), None), Err(Doubt::Context));
    });
}

#[test]
fn in_doubt_the_variable_gives_the_namespace_unless_a_flag_may() {
    for (flags, expected) in [("--later flag", Some("x")), ("--later flag -n y", None)] {
        let script = format!("HELM_NAMESPACE=x helm install a b --post-renderer x {flags}");
        assert_eq!(run(&script, false, |helm| helm.unwrap().namespace()).as_deref(), expected);
    }
}

#[test]
fn a_token_keeps_the_users_impersonation_and_certificate() {
    run("HELM_KUBETOKEN=t helm install a b --post-renderer x", false, |helm| {
        let user = helm.unwrap().target(None, None).unwrap().user;
        assert_eq!(Vec::from_iter(user.keys()), ["as", "client-key"]);
        assert!(user["client-key"].as_str().unwrap().ends_with("/.kube/key.pem"));
    });
}

#[test]
fn the_cluster_is_read_when_helm_itself_uses_it() {
    for (command, by_helm_3, by_helm_4) in [
        ("install a b", true, true),
        ("upgrade a b --dry-run=client", true, true),
        ("install a b --dry-run", true, false),
        ("install a b --dry-run=server", true, true),
        ("--kube-context b template a b", false, false),
        ("template a b --validate", true, true),
        ("template a b --validate=false", false, false),
        ("template a b --dry-run=server", false, true),
    ] {
        let script = format!("helm {command} --post-renderer=podplace");
        let uses =
            [false, true].map(|is_4| run(&script, is_4, |helm| helm.unwrap().uses_cluster()));
        assert_eq!(uses, [by_helm_3, by_helm_4], "{command}");
    }
}

#[test]
fn only_a_helm_with_a_post_renderer_is_the_caller() {
    for (command, expected) in [
        ("/opt/helm3 install a b --post-renderer podplace", true),
        ("helm some-plugin install a b", false),
        ("helmfile template --post-renderer podplace", false),
        ("bash deploy.sh helm install a b --post-renderer podplace", false),
    ] {
        assert_eq!(run(command, false, |helm| helm.is_some()), expected, "{command}");
    }
}

#[test]
fn no_message_repeats_the_command_line() {
    let script = "helm install a b --post-renderer x --kube-apiserver https://edge.test:6443/k8s \
                  --kube-as-user robot --kube-token hunter2";
    let said = "dial edge.test:6443: User \"robot\" with hunter2";
    let redacted =
        run(script, false, |helm| helm.unwrap().target(None, None).ok().unwrap().redact(said));
    assert_eq!(redacted, "dial ...: User \"...\" with ...");
}
