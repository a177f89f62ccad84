//! What the list of games is filtered by.

use super::SavedGame;
use crate::{
    engine::Strength,
    rules::{Rule, Stone},
    store::{
        Mode, Session,
        saved::{meaning_of, word_for},
    },
    text::t,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facets {
    pub opponent: Opponent,
    pub standing: Standing,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Any step of the level that begins with this one.
    Level(Strength),
    TwoPlayers,
    ByLink,
    /// From a record or a set-up.
    Loaded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// By the player, against the computer or by link.
    Won,
    Lost,
    /// Where the player had no side.
    WonBy(Stone),
    Drawn,
    Unfinished,
    YourMove,
    Sent,
}

/// `None` and empty words let every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Empty for the player's own games.
    pub group: String,
    pub words: String,
    pub opponent: Option<Opponent>,
    pub standing: Option<Standing>,
    pub rule: Option<Rule>,
}

impl Facets {
    pub(super) fn of(session: &Session) -> Self {
        let players = session.players();
        let opponent = match session.mode() {
            Mode::Computer => {
                let level = players.opponent().unwrap_or_default().level();
                Opponent::Level(Strength::from_level(level).unwrap_or_default())
            }
            _ if session.is_by_link() || session.received.is_some() => Opponent::ByLink,
            _ if players.loaded => Opponent::Loaded,
            Mode::TwoPlayers => Opponent::TwoPlayers,
        };
        Self {
            opponent,
            standing: Standing::of(session),
            rule: session.game().rule(),
        }
    }

    /// "casual won freestyle"
    pub(super) fn words(self) -> String {
        let opponent = word_for(&Opponent::ALL, self.opponent);
        let standing = word_for(&Standing::ALL, self.standing);
        [opponent, standing, self.rule.name()].join(" ")
    }

    pub(super) fn read(words: &str) -> Option<Self> {
        let mut words = words.split(' ');
        Some(Self {
            opponent: meaning_of(&Opponent::ALL, words.next()?)?,
            standing: meaning_of(&Standing::ALL, words.next()?)?,
            rule: Rule::named(words.next()?)?,
        })
    }
}

impl Opponent {
    /// Each with the word that it is stored as.
    pub const ALL: [(&str, Self); 8] = [
        ("beginner", Self::Level(Strength::BEGINNER)),
        ("casual", Self::Level(Strength::CASUAL)),
        ("club", Self::Level(Strength::CLUB)),
        ("expert", Self::Level(Strength::EXPERT)),
        ("master", Self::Level(Strength::MASTER)),
        ("two-players", Self::TwoPlayers),
        ("link", Self::ByLink),
        ("loaded", Self::Loaded),
    ];

    pub fn name(self) -> String {
        match self {
            Self::Level(strength) => strength.to_string(),
            Self::TwoPlayers => t!(two_players),
            Self::ByLink => t!(by_link),
            Self::Loaded => t!(games_loaded),
        }
    }
}

impl Standing {
    pub const ALL: [(&str, Self); 8] = [
        ("won", Self::Won),
        ("lost", Self::Lost),
        ("black", Self::WonBy(Stone::Black)),
        ("white", Self::WonBy(Stone::White)),
        ("drawn", Self::Drawn),
        ("unfinished", Self::Unfinished),
        ("your-move", Self::YourMove),
        ("sent", Self::Sent),
    ];

    fn of(session: &Session) -> Self {
        let stated = session.stated_result().and_then(|it| it.winner());
        match session.game().winner().or(stated) {
            Some(side) if !session.has_a_side() => Self::WonBy(side),
            Some(side) if side == session.player() => Self::Won,
            Some(_) => Self::Lost,
            None if session.is_decided() => Self::Drawn,
            None if session.is_sent => Self::Sent,
            None if session.is_by_link() || session.awaits_an_answer() => Self::YourMove,
            None => Self::Unfinished,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Won | Self::Lost => t!(games_you_won, won = self == Self::Won),
            Self::WonBy(side) => t!(games_side_won, side),
            Self::Drawn => t!(draw),
            Self::Unfinished => t!(games_unfinished),
            Self::YourMove => t!(your_move),
            Self::Sent => t!(link_sent),
        }
    }
}

impl Filter {
    pub fn of_group(group: String) -> Self {
        Self {
            group,
            ..Self::default()
        }
    }

    /// Those of `games` that it lets through. A search by name looks in every group.
    pub(crate) fn apply<'a>(&self, games: impl Iterator<Item = &'a SavedGame>) -> Vec<SavedGame> {
        let mut games = Vec::from_iter(games.cloned());
        self.sift(&mut games);
        games
    }

    fn sift(&self, games: &mut Vec<SavedGame>) {
        let words = self.words.trim().to_lowercase();
        let has_facets = |game: &SavedGame| {
            let facets = game.facets();
            (self.opponent.is_none() || self.opponent == facets.map(|it| it.opponent))
                && (self.standing.is_none() || self.standing == facets.map(|it| it.standing))
                && (self.rule.is_none() || self.rule == facets.map(|it| it.rule))
        };
        let is_found = |game: &SavedGame| {
            if words.is_empty() {
                return game.group() == self.group;
            }
            let names = [game.title(), game.names()].join(" ").to_lowercase();
            words.split(' ').all(|word| names.contains(word))
        };
        games.retain(|game| has_facets(game) && is_found(game));
    }
}
