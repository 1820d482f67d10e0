//! The table of results.

pub(super) struct Row {
    pub(super) name: String,
    /// Seconds a case or a save, as is the baseline's.
    pub(super) time: f64,
    pub(super) baseline: Option<(&'static str, f64)>,
    pub(super) target: Option<Target>,
}

impl Row {
    pub(super) fn new(
        name: String,
        time: f64,
        baseline: (&'static str, f64),
        target: Target,
    ) -> Self {
        Self { name, time, baseline: Some(baseline), target: Some(target) }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    /// At least this many times the baseline's speed.
    Faster(f64),
    /// At most this many times the baseline's time.
    Within(f64),
}

pub(super) fn markdown(rows: &[Row]) -> String {
    let head = "| row | time | baseline | ratio | target |\n|---|--:|---|--:|---|\n";
    rows.iter().map(line).fold(head.to_owned(), |table, line| table + &line)
}

fn line(row: &Row) -> String {
    let [baseline, ratio, target] = comparison(row).unwrap_or_default();
    format!("| {} | {} | {baseline} | {ratio} | {target} |\n", row.name, duration(row.time))
}

/// The cells for the baseline, the ratio and the target, if the row has a baseline.
fn comparison(row: &Row) -> Option<[String; 3]> {
    let (name, time) = row.baseline?;
    let speed = time / row.time;
    let ratio = match row.target {
        Some(Target::Within(_)) => format!("{:.2}× the time", speed.recip()),
        _ => format!("{}× the speed", figures(speed)),
    };
    let met = |met| if met { "met" } else { "**missed**" };
    let target = match row.target {
        Some(Target::Faster(least)) => format!("{least}× or more: {}", met(speed >= least)),
        Some(Target::Within(most)) => format!("{most}× or less: {}", met(speed.recip() <= most)),
        None => String::new(),
    };
    Some([format!("{name}: {}", duration(time)), ratio, target])
}

fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) =
        units.into_iter().find(|&(scale, _)| seconds >= scale).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", figures(seconds / scale))
}

/// About three significant figures.
fn figures(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_says_whether_it_meets_its_target() {
        let row = |target| Row {
            name: "x".to_owned(),
            time: 250e-9,
            baseline: Some(("plain", 1.5e-6)),
            target: Some(target),
        };
        let met = "| x | 250 ns | plain: 1.50 µs | 6.00× the speed | 4× or more: met |\n";
        assert_eq!(line(&row(Target::Faster(4.0))), met);
        assert!(
            line(&row(Target::Within(0.1)))
                .ends_with("0.17× the time | 0.1× or less: **missed** |\n")
        );
    }
}
