//! The result that a record states, which its moves need not show.

use super::scan::{is_blank, split_while, trim};
use crate::rules::{Game, Outcome, Rule, Stone, Tree};

/// Holds SGF's `RE` on the move at which the game ended, so that it is not said of a game that
/// has since been played on or taken back.
pub(super) const PROPERTY: &str = "XR";
/// `RE` for a game that has no result.
const UNKNOWN: &str = "?";

// As people write them in our languages, with `|` between.
const SIDES: [(Stone, &str); 2] = [
    (Stone::Black, "black|黑棋|黑方|黑|黒|흑|чёрные|черные|đen"),
    (Stone::White, "white|白棋|白方|白|백|белые|trắng"),
];
const WINS: &str = "wins|won|win|获胜|獲勝|の勝ち|勝ち|胜|勝|승리|승|выиграли|победили|thắng";
const LOSES: &str = "loses|lost|の負け|負け|负|負|패배|패|проиграли|thua";
/// What the loser does, and how the winner then wins.
const MEANS: [(Means, &str, &str); 3] = [
    (
        Means::Resignation,
        "resigns|resigned|认输|認輸|投了|기권|сдались|xin thua|đầu hàng",
        "by resignation|by resign|resignation",
    ),
    (
        Means::Time,
        "timed out|times out|ran out of time|超时|超時|時間切れ|시간패|hết giờ",
        "on time|by timeout|by time|по времени",
    ),
    (Means::Forfeit, "forfeits|forfeited", "by forfeit"),
];
const DRAWS: &str = "draw agreed|drawn|draw|和棋|引き分け|満局|무승부|ничья|hòa|hoà";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stated {
    Win(Stone, Means),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Unsaid,
    Resignation,
    Time,
    Forfeit,
}

impl Stated {
    /// That of the main line, if it ends where its record did.
    pub fn of(tree: &Tree) -> Option<Self> {
        Self::read_sgf(tree.property(tree.end(), PROPERTY).first()?)
    }

    /// A result in other words is put in SGF's own, which are all that a tree holds.
    pub(super) fn normalise(value: &mut String) {
        if let (None, Some(stated)) = (Self::read_sgf(value), Self::read(value)) {
            *value = stated.write();
        }
    }

    fn read_sgf(value: &str) -> Option<Self> {
        match trim(value) {
            "0" | "Draw" => Some(Self::Draw),
            value => Some(Self::split_sgf(value)?.0),
        }
    }

    /// As that of the main line.
    pub fn set(tree: &mut Tree, result: Option<Self>) {
        tree.set_property(
            tree.end(),
            PROPERTY,
            Vec::from_iter(result.map(Self::write)),
        );
    }

    pub const fn winner(self) -> Option<Stone> {
        match self {
            Self::Win(side, _) => Some(side),
            Self::Draw => None,
        }
    }

    /// Whether the moves end otherwise.
    pub fn contradicts(self, game: &Game) -> bool {
        game.is_over() && game.winner() != self.winner()
    }

    /// The value of `RE`, or of a tag.
    pub(super) fn read(value: &str) -> Option<Self> {
        let value = trim(value);
        let bare = match &*value.to_ascii_lowercase() {
            "0" | "d" | "jigo" => Some(Self::Draw),
            "b" | "black" => Some(Self::Win(Stone::Black, Means::Unsaid)),
            "w" | "white" => Some(Self::Win(Stone::White, Means::Unsaid)),
            _ => None,
        };
        bare.or_else(|| Some(Self::split_score(value).or(Self::split_words(value))?.0))
    }

    /// A leading `1-0`, which is Black's win, and what follows it.
    pub(super) fn split_score(text: &str) -> Option<(Self, &str)> {
        let won = |side, score| Some(Self::split_means(side, text.strip_prefix(score)?));
        let drawn = || Some((Self::Draw, strip_any(text, "1/2-1/2|½-½|0.5-0.5")?));
        won(Stone::Black, "1-0")
            .or(won(Stone::White, "0-1"))
            .or_else(drawn)
    }

    /// A leading `White resigns` or `B+R`, and what follows it.
    pub(super) fn split_words(text: &str) -> Option<(Self, &str)> {
        let said = SIDES.into_iter().find_map(|(side, names)| {
            let verb = strip_any(text, names)?;
            let gives_up = |(means, verbs, _)| {
                Some((Self::Win(side.opponent(), means), strip_any(verb, verbs)?))
            };
            let does = |verbs, winner| Some(Self::split_means(winner, strip_any(verb, verbs)?));
            (MEANS.into_iter().find_map(gives_up))
                .or(does(WINS, side))
                .or(does(LOSES, side.opponent()))
        });
        said.or(Self::split_sgf(text))
            .or_else(|| Some((Self::Draw, strip_any(text, DRAWS)?)))
    }

    fn split_means(winner: Stone, text: &str) -> (Self, &str) {
        let said = |(means, _, words)| Some((means, strip_any(text, words)?));
        let (means, rest) = MEANS
            .into_iter()
            .find_map(said)
            .unwrap_or((Means::Unsaid, text));
        (Self::Win(winner, means), rest)
    }

    fn split_sgf(text: &str) -> Option<(Self, &str)> {
        let (winner, rest) = match text.as_bytes() {
            [b'B' | b'b', b'+', ..] => (Stone::Black, &text[2..]),
            [b'W' | b'w', b'+', ..] => (Stone::White, &text[2..]),
            _ => return None,
        };
        let (word, rest) = split_while(rest, |c| c.is_ascii_alphabetic());
        let means = match word.as_bytes() {
            [b'R' | b'r', ..] => Means::Resignation,
            [b'T' | b't', ..] => Means::Time,
            [b'F' | b'f'] => Means::Forfeit,
            _ if word.eq_ignore_ascii_case("forfeit") => Means::Forfeit,
            _ => Means::Unsaid,
        };
        Some((Self::Win(winner, means), rest))
    }

    /// As `RE` has it.
    pub(super) fn write(self) -> String {
        let Self::Win(winner, means) = self else {
            return "0".into();
        };
        let means = match means {
            Means::Unsaid => "",
            Means::Resignation => "R",
            Means::Time => "T",
            Means::Forfeit => "F",
        };
        [["B+", "W+"][winner as usize], means].concat()
    }
}

/// `RE` for the result that the moves show.
pub(super) fn shown(game: &Game) -> String {
    match game.outcome().map(Outcome::winner) {
        Some(Some(side)) => Stated::Win(side, Means::Unsaid).write(),
        Some(None) => Stated::Draw.write(),
        None => UNKNOWN.into(),
    }
}

/// Drops a result that the moves show anyway, under every rule that fits them.
pub(super) fn drop_if_shown(tree: &mut Tree) {
    let game = tree.game(tree.end());
    let says_nothing = match tree.property(tree.end(), PROPERTY) {
        [value] if value == UNKNOWN => !game.is_over(),
        [value] => Rule::ALL
            .into_iter()
            .filter(|&rule| rule != Rule::Caro || rule == game.rule())
            .filter_map(|rule| game.under(rule))
            .all(|it| shown(&it) == *value),
        _ => false,
    };
    if says_nothing {
        tree.set_property(tree.end(), PROPERTY, Vec::new());
    }
}

/// What follows the first of `words` with which `text` begins, after any spaces and in any case.
fn strip_any<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let text = split_while(text, |c| is_blank(c) && !c.is_control()).1;
    words.split('|').find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        let is_word = start.to_lowercase() == word;
        (is_word && !rest.starts_with(|c: char| c.is_ascii_alphanumeric())).then_some(rest)
    })
}
