//! A game with a friend who is elsewhere. Each turn travels as a link.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Player, Players, Seats, Session, Start};
use crate::{
    records::notation::{read_game, write_game},
    rules::{Choice, Game, Node, Seat, Stage, Stone, System, Tree},
    store::{
        Key,
        library::one_line,
        saved::{LONGEST_NAME, choice_from_text, choice_to_text},
    },
};

/// A link's fragment: "h8i9g7?from=Ann&swap2=white&game=01a3f09c2e4b7d10". A release that knows
/// only the moves takes the rest for tracking, and opens them.
#[derive(Clone, Debug)]
pub(in crate::store) struct FriendLink {
    pub id: Key,
    /// As the one whose turn it is sees it.
    pub session: Session,
}

impl FriendLink {
    pub fn read(fragment: &str) -> Option<Self> {
        let (moves, fields) = fragment.split_once('?')?;
        let field =
            |name| (fields.split('&')).find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        let (id, game) = (Key::read(field("game")?)?, read_game(moves)?);
        let mut session = Session::new(game, Players::by_link(Stone::Black));
        for system in System::ALL.into_iter().filter(|it| it.has_seats()) {
            let Some(words) = field(system.name()) else {
                continue;
            };
            let words = words.split('-').filter(|word| !word.is_empty());
            let choices: Option<Vec<Choice>> = words.map(choice_from_text).collect();
            session.set_start(Start::new(system, false).under(session.game.rule()));
            session.set_choices(&choices?, &[]).then_some(())?;
            session.record_the_offers();
        }
        let (seat, turn) = (session.seat_to_act(), session.game.turn());
        session.sit(seat, turn);
        let name = percent_decode_str(field("from").unwrap_or_default()).decode_utf8_lossy();
        session.set_name(Player::Friend, &name);
        session.received = Some(session.game.moves().len());
        session.players.have_played = true;
        Some(Self { id, session })
    }

    /// The id goes last, since a chat may take in what follows a link.
    pub fn write(id: Key, name: &str, session: &Session) -> String {
        let mut text = write_game(&session.game) + "?";
        if !name.is_empty() {
            text += &format!("from={}&", utf8_percent_encode(name, NON_ALPHANUMERIC));
        }
        let system = session.start.system();
        if system.has_seats() {
            let words = session.choices().0.iter().map(choice_to_text);
            text += &format!("{}={}&", system.name(), Vec::from_iter(words).join("-"));
        }
        text + &format!("game={id}")
    }
}

impl Session {
    /// A new game, in which the player has the first turn.
    pub(in crate::store) fn for_a_friend(game: Game, start: Start) -> Self {
        let mut session = Self::new(game, Players::by_link(Stone::Black));
        session.start = start;
        // An even opening's three stones are dealt, and then White plays.
        let side = Stone::BOTH[usize::from(start == Start::EVEN)];
        session.sit(Seat::First, side);
        session
    }

    pub fn is_by_link(&self) -> bool {
        self.seats().has(Player::Friend)
    }

    /// Whether the player has had their turn, and the friend is to hear of it.
    pub fn is_ready_to_send(&self) -> bool {
        if self.is_by_link() {
            return self.can_undo() && (self.game.is_over() || !self.is_persons_turn_now());
        }
        // A plain link has no seats, and is answered by one move.
        (self.received).is_some_and(|moves| self.game.moves().len() == moves + 1)
    }

    pub fn is_sent(&self) -> bool {
        self.is_sent
    }

    pub(crate) fn friends_name(&self) -> Option<&str> {
        let name = self.tree.name(self.player().opponent());
        name.filter(|_| self.is_by_link())
    }

    pub(in crate::store) fn set_name(&mut self, player: Player, name: &str) {
        let side = match player {
            Player::Person => self.player(),
            Player::Friend | Player::Computer => self.player().opponent(),
        };
        self.tree.set_name(side, &one_line(name, LONGEST_NAME));
    }

    /// This game as a later link has it. Its own lines stay, and by link so does the player's seat.
    pub(in crate::store) fn caught_up(&self, link: &Self) -> Option<Self> {
        let mut tree = self.tree.clone();
        (tree.game(Node::ROOT) == link.tree.game(Node::ROOT)).then_some(())?;
        let end = tree.add(Node::ROOT, link.game.moves()).ok()?;
        tree.set_end(end);
        let mut session = Self {
            players: self.players,
            ..link.with_tree(tree)
        };
        if !link.is_by_link() {
            return Some(session);
        }
        let seated = if self.is_by_link() { self } else { link };
        (session.players, session.start) = (seated.players, seated.start);
        session.set_choices(link.choices().0, &[]).then_some(())?;
        session.record_the_offers();
        session.sit(seated.seats().seat_of_the_person(), seated.player());
        // The link may be the player's own, from another device.
        session.is_sent = session.is_ready_to_send();
        if let Some(name) = link.friends_name().filter(|_| !session.is_sent) {
            session.set_name(Player::Friend, name);
        }
        Some(session)
    }

    /// Whose turn it is. Some starts have no seats to tell apart.
    fn seat_to_act(&self) -> Seat {
        if self.stage() == Stage::Playing(Some(self.game.turn().opponent())) {
            return Seat::Second;
        }
        self.stage().seat().unwrap_or(Seat::First)
    }

    /// The player takes `seat`, and `side` unless the opening has given them the other.
    fn sit(&mut self, seat: Seat, side: Stone) {
        let before = self.player();
        self.players.seats = Seats::by_link(side);
        self.start = Start::new(self.start.system(), seat == Seat::Second);
        (self.players.seats).seat_the_person(self.start.seat_of_the_person());
        follow_colour(&mut self.tree, before, side);
        self.follow_the_choices();
    }
}

/// The names go with the players when an opening changes their colours.
pub(super) fn follow_colour(tree: &mut Tree, before: Stone, after: Stone) {
    let names = [before, before.opponent()].map(|it| tree.name(it).unwrap_or_default().to_owned());
    tree.set_name(after, &names[0]);
    tree.set_name(after.opponent(), &names[1]);
}
