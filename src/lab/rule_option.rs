use anyhow::{Context, Result};

use crate::rules::{Game, Rule, Size};

pub fn parse_rule(name: &str) -> Result<Rule, &'static str> {
    Rule::named(name).ok_or("no such rule")
}

#[derive(clap::Args)]
pub struct RuleOption {
    /// freestyle, standard (exactly five), renju or caro
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    pub rule: Rule,
}

#[derive(clap::Args)]
pub struct BoardOption {
    #[command(flatten)]
    under: RuleOption,
    /// The lines along a side, from 9 to 20
    #[arg(long, default_value = "15", value_parser = |lines: &str| Size::named(lines).ok_or("no such size"))]
    size: Size,
}

impl BoardOption {
    pub fn empty(&self) -> Result<Game> {
        Game::empty(self.under.rule, self.size).context("Renju is played on 15x15")
    }
}
