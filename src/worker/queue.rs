//! The worker's jobs and all that it keeps between them. It knows nothing of the browser.

use std::{rc::Rc, time::Duration};

use super::{
    Message, Reply,
    importer::{Decoder, Importer},
};
use crate::{
    coach::{Coach, Reviewer, analyser::Analyser},
    engine::Engine,
    job::{Answer, Job, Purpose, Ticket},
    store::read_record,
};

pub(super) struct Queue {
    tasks: Vec<Task>,
    engine: Engine,
    coach: Coach,
    analyser: Analyser,
    decoder: Decoder,
}

struct Task {
    ticket: Ticket,
    job: Job,
    seed: u64,
    is_started: bool,
    /// A review's work so far.
    reviewer: Option<Reviewer>,
}

/// What one slice of a job gives.
enum Slice {
    Silence,
    Answer(Box<Answer>),
    Failure,
}

impl Queue {
    pub fn new(coach: Coach, decoder: Decoder) -> Self {
        Self {
            tasks: Vec::new(),
            engine: Engine::new(),
            coach,
            analyser: Analyser::default(),
            decoder,
        }
    }

    pub fn hear(&mut self, message: Message) {
        match message {
            Message::Ask(ticket, job, seed) => self.tasks.push(Task {
                ticket,
                job: Rc::unwrap_or_clone(job),
                seed,
                is_started: false,
                reviewer: None,
            }),
            Message::Cancel(ticket) => self.tasks.retain(|task| task.ticket != ticket),
        }
    }

    /// Does the oldest short job, or else one slice of a long one. False if there was none to do.
    pub fn work(&mut self, now: &dyn Fn() -> Duration, post: &mut dyn FnMut(Reply)) -> bool {
        let is_long = |job: &Job| matches!(job.purpose(), Purpose::Opinion | Purpose::Review);
        let Some(index) =
            (0..self.tasks.len()).min_by_key(|&index| is_long(&self.tasks[index].job))
        else {
            return false;
        };
        let mut task = self.tasks.remove(index);
        if !task.is_started {
            post(Reply::Started(task.ticket));
        }
        let (ticket, slice) = (task.ticket, self.slice(&mut task, now, post));
        task.is_started = true;
        let goes_on = match &slice {
            Slice::Silence => true,
            Slice::Answer(answer) => !answer.is_last(),
            Slice::Failure => false,
        };
        if goes_on {
            self.tasks.insert(index, task);
        }
        match slice {
            Slice::Silence => {}
            Slice::Answer(answer) => post(Reply::Answer(ticket, Some(answer))),
            Slice::Failure => post(Reply::Answer(ticket, None)),
        }
        true
    }

    fn slice(
        &mut self,
        task: &mut Task,
        now: &dyn Fn() -> Duration,
        post: &mut dyn FnMut(Reply),
    ) -> Slice {
        let (start, seed) = (now(), task.seed);
        let clock = || now().saturating_sub(start);
        let answer = match &task.job {
            Job::Move(game, strength) => {
                (self.engine.choose(game, *strength, seed, &clock)).map(Answer::Move)
            }
            Job::Opening(opening, strength) => {
                let (mut opening, mut turns) = (opening.clone(), Vec::new());
                let seat = opening.stage().seat();
                while opening.stage().seat() == seat {
                    let due = clock() + Engine::TIME_CAP;
                    let next = self
                        .engine
                        .open(&opening, *strength, seed, &|| clock() >= due);
                    if next.is_empty() || next.iter().any(|&turn| opening.take(turn).is_err()) {
                        break;
                    }
                    turns.extend(next);
                    post(Reply::Alive);
                }
                Some(Answer::Opening(turns))
            }
            Job::Hint(game) => self.coach.hint(game).map(Answer::Hint),
            Job::Clue(challenge) => self.coach.clue(challenge).map(Answer::Hint),
            Job::Judge(game, goal, attempt) => Some(Answer::Ruling(
                self.coach.judge(game, goal.clone(), *attempt).into(),
            )),
            Job::Question(game, point) => self
                .coach
                .question(game, *point)
                .map(Rc::new)
                .map(Answer::Ruling),
            Job::Blame(game, played, better) => self
                .coach
                .blame(game, *played, *better)
                .map(Rc::new)
                .map(Answer::Blame),
            Job::Import(source, rule) => {
                let importer = Importer::new(task.ticket, self.decoder, post);
                Some(Answer::Import(read_record(source, *rule, &importer)))
            }
            Job::Pose(game) => self.coach.pose(game).map(|it| Answer::Problem(it.into())),
            Job::Publish(order) => order.fill().map(Answer::Published),
            Job::Analyse(game, width, seconds) => {
                if !task.is_started {
                    self.analyser
                        .begin(game, *width, Duration::from_secs((*seconds).into()));
                }
                match self.analyser.work(&|_| now()) {
                    Some(opinion) => Some(Answer::Opinion(opinion)),
                    None => return Slice::Silence,
                }
            }
            Job::Review(game, player, opening) => {
                let reviewer = task.reviewer.get_or_insert_with(|| {
                    Reviewer::new(game.clone(), *player).after_opening(*opening)
                });
                let before = reviewer.percent();
                match self.coach.carry_on(reviewer) {
                    Some(review) => Some(Answer::Review(review.into())),
                    None if reviewer.percent() == before => return Slice::Silence,
                    None => Some(Answer::Progress(reviewer.percent())),
                }
            }
        };
        answer.map_or(Slice::Failure, |answer| Slice::Answer(answer.into()))
    }
}
