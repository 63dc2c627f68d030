//! Tries the rules that would place held workloads all the same, so that each one which is offered works.

use super::step::Step;
use crate::checks::{self, Purpose};
use crate::finding::{Id, Result, Severity};
use crate::plan::{self, Context};
use crate::release::Release;

/// Harm that only the user can weigh. With any other error, pods would not run.
const ACCEPTABLE: [Id; 2] = [Id::HasVolumes, Id::UpdateHasDowntime];

/// `steps` are those of the context's workloads. A rule that is not `wanted` is dropped.
pub fn try_each(
    cx: &Context<'_>,
    steps: &mut [Step],
    wanted: impl Fn(&Step) -> bool,
) -> Result<()> {
    for step in steps.iter_mut().filter(|step| !wanted(step)) {
        step.rule = None;
    }
    if steps.iter().all(|step| step.rule.is_none()) {
        return Ok(());
    }
    let mut workloads = cx.release.workloads.clone();
    for (workload, step) in workloads.iter_mut().zip(&*steps).filter(|(_, it)| it.rule.is_some()) {
        workload.role_annotation = Some(step.role.as_str().into());
    }
    let release = Release::of(workloads, cx.release.budgets.clone());
    let cx = Context::on(cx.inventory, cx.any_snapshot, cx.settings, &release);
    let assignments = plan::assign(&cx)?;
    let plan = plan::plan(&cx, &assignments);

    let found = checks::of_workloads(&cx, &plan, Purpose::Place);
    for ((step, p), found) in
        steps.iter_mut().zip(&plan.placements).zip(found).filter(|it| it.0.0.rule.is_some())
    {
        let mut errors = Vec::from_iter(found.into_iter().map(|it| cx.settings.as_wanted(it)));
        errors.retain(|it| it.severity == Severity::Error);
        if let Some(error) = errors.iter().find(|it| !ACCEPTABLE.contains(&it.id)) {
            step.reason += &format!("; with its role stated, it {}", error.message);
            step.rule = None;
        } else {
            let accepted = ACCEPTABLE.into_iter().filter(|&id| errors.iter().any(|it| it.id == id));
            step.rule = Some(checks::role_rule(p, &Vec::from_iter(accepted)));
        }
    }
    Ok(())
}
