use std::{cell::Cell, mem, time::Duration};

use super::{Message, Reply, queue::Queue};
use crate::{
    coach::Coach,
    engine::Strength,
    job::{Answer, Job, Ticket},
    records::notation::read_game,
    rules::{Game, Opening, Point, Rule, Size, System},
};

const LOST: &str = "h8h9i8a1j8o1g8f8k8";

/// A queue, with a clock that gains a tenth of a second whenever it is read.
struct Worker {
    queue: Queue,
    milliseconds: Cell<u64>,
    replies: Vec<Reply>,
}

impl Worker {
    fn new() -> Self {
        Self {
            queue: Queue::new(Coach::new(), |bytes, _| {
                String::from_utf8_lossy(bytes).into()
            }),
            milliseconds: Cell::new(0),
            replies: Vec::new(),
        }
    }

    fn ask(&mut self, ticket: u32, job: Job) {
        self.queue.hear(Message::Ask(Ticket(ticket), job.into(), 0));
    }

    fn work(&mut self) -> bool {
        let now =
            || Duration::from_millis(self.milliseconds.replace(self.milliseconds.get() + 100));
        self.queue.work(&now, &mut |it| self.replies.push(it))
    }

    /// Works until there is nothing to do, and takes every answer so far.
    fn finish(&mut self) -> Vec<(u32, Option<Answer>)> {
        while self.work() {}
        let answer = |reply| match reply {
            Reply::Answer(Ticket(ticket), answer) => Some((ticket, answer.map(|it| *it))),
            Reply::Started(_) | Reply::Alive => None,
        };
        mem::take(&mut self.replies)
            .into_iter()
            .filter_map(answer)
            .collect()
    }
}

fn game(text: &str) -> Game {
    read_game(text).unwrap()
}

fn even_opening(rule: Rule) -> Job {
    Job::Opening(
        Opening::new(System::Even, Game::new(rule)),
        Strength::CASUAL,
    )
}

/// The tickets in the order in which they had the worker.
fn turns(answers: &[(u32, Option<Answer>)]) -> Vec<u32> {
    let mut tickets = Vec::from_iter(answers.iter().map(|answer| answer.0));
    tickets.dedup();
    tickets
}

#[test]
fn a_hint_is_asked_for_in_under_two_kilobytes_however_long_the_game() {
    let mut longest = Game::new(Rule::Standard);
    // Whole rows of one colour would win, so two of each colour take turns.
    let colour = |point: &Point| (point.column() + 2 * point.row()) / 2 % 2;
    let [black, white] =
        [0, 1].map(|side| Size::USUAL.points().filter(move |it| colour(it) == side));
    for point in black.zip(white).flat_map(<[Point; 2]>::from) {
        longest.play(point).unwrap();
    }
    assert!(longest.moves().len() > 220);
    let message = Message::Ask(Ticket(u32::MAX), Job::Hint(longest).into(), u64::MAX);
    assert!(postcard::to_allocvec(&message).unwrap().len() < 2000);
}

#[test]
fn a_review_gives_way_to_a_hint_and_is_none_the_worse() {
    let mut worker = Worker::new();
    worker.ask(1, Job::Review(game(LOST), None, 0));
    while worker.replies.len() < 2 {
        worker.work();
    }
    worker.ask(2, Job::Hint(game("h8h9")));
    let answers = worker.finish();
    assert_eq!(turns(&answers), [1, 2, 1]);
    let whole = Coach::new().review(&game(LOST), None);
    assert_eq!(
        answers.last().unwrap().1,
        Some(Answer::Review(whole.into()))
    );
}

#[test]
fn a_long_job_stops_when_it_is_cancelled() {
    for job in [
        Job::Review(game(LOST), None, 0),
        Job::Analyse(game("h8h9"), 3, 10),
    ] {
        let mut worker = Worker::new();
        worker.ask(1, job);
        assert!(worker.work() && worker.work());
        worker.queue.hear(Message::Cancel(Ticket(1)));
        assert!(!worker.work());
    }
}

#[test]
fn a_job_with_no_answer_fails_alone() {
    let mut worker = Worker::new();
    worker.ask(1, Job::Hint(game(LOST)));
    worker.ask(2, even_opening(Rule::Freestyle));
    let answers = worker.finish();
    assert!(matches!(
        answers[..],
        [(1, None), (2, Some(Answer::Opening(_)))]
    ));
}

#[test]
fn the_computer_takes_its_turns_in_an_opening_until_the_other_player_has_one() {
    let mut worker = Worker::new();
    for (system, count) in [(System::Soosyrv, 3), (System::Taraguchi, 1)] {
        let opening = Opening::new(system, Game::new(Rule::Renju));
        worker.ask(1, Job::Opening(opening, Strength::CASUAL));
        let answers = worker.finish();
        assert!(
            matches!(&answers[..], [(1, Some(Answer::Opening(turns)))] if turns.len() == count)
        );
    }
}
