use crate::rules::Rule;

#[derive(clap::Args)]
pub struct RuleOption {
    /// freestyle, standard (exactly five) or renju
    #[arg(long, default_value = "freestyle", value_parser = |name: &str| Rule::named(name).ok_or("no such rule"))]
    pub rule: Rule,
}
