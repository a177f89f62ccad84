//! What comes back from the worker. An answer whose ticket is no longer open is dropped.

use super::State;
use crate::{
    coach::Challenge,
    job::{Answer, Job, Purpose, Ticket},
    store::{Activity, NoticeArea, Tab},
    text::t,
};

impl State {
    pub(super) fn hear(&mut self, ticket: Ticket, answer: &Answer) {
        let Some(job) = self.shared.requests.job(ticket) else {
            return;
        };
        if answer.is_last() {
            self.shared.requests.cancel(job.purpose());
        }
        match answer {
            Answer::Move(point) => self.in_play(|it, shared| it.hear_move(*point, shared)),
            Answer::Opening(turns) => self.in_play(|it, shared| it.hear_opening(turns, shared)),
            Answer::Hint(hint) => self.activity.get_mut().hear_hint(hint, &mut self.shared),
            Answer::Ruling(ruling) => self
                .activity
                .get_mut()
                .hear_ruling(ruling.clone(), &mut self.shared),
            Answer::Opinion(opinion) => {
                self.in_analysis(|it, shared| it.hear_opinion(opinion.clone(), shared))
            }
            Answer::Blame(ruling) => {
                self.in_exercise(|it, shared| it.hear_blame(ruling.clone(), shared))
            }
            Answer::Progress(percent) if job.purpose() == Purpose::Import => {
                self.show_progress(*percent)
            }
            Answer::Progress(percent) if self.shown_review().is_some() => {
                self.in_analysis(|it, _| it.hear_progress(*percent))
            }
            Answer::Progress(_) => {}
            Answer::Review(review) => self.hear_review(job, review.clone()),
            Answer::Problem(challenge) => self.open_problem(Challenge::clone(challenge)),
            Answer::Published(texts) => self.published = Some((job, texts.clone()).into()),
            Answer::Import(read) => {
                if let Job::Import(source, _) = &*job {
                    self.finish_import(read, source);
                }
            }
        }
    }

    pub(super) fn do_without(&mut self, ticket: Ticket) {
        let Some(job) = self.shared.requests.job(ticket) else {
            return;
        };
        let purpose = job.purpose();
        self.shared.requests.cancel(purpose);
        // Nobody has asked for a quiet review, so nobody is told that it failed.
        if self.give_up_review(&job) && self.shown_review().is_none() {
            return;
        }
        self.offers_reload = true;
        match purpose {
            Purpose::Import => self.shared.notify(self.import_area, t!(import_failed)),
            Purpose::Publish => {
                self.published = Some((job, Vec::new()).into());
                self.shared.notify(NoticeArea::Sharing, t!(publish_failed));
            }
            Purpose::Review if matches!(&self.activity, Activity::Analysing(it) if it.review.is_awaited()) =>
            {
                self.go(Tab::Play);
                self.shared.blame_the_coach();
            }
            Purpose::Turn
            | Purpose::Hint
            | Purpose::Ruling
            | Purpose::Blame
            | Purpose::Opinion
            | Purpose::Review => {
                self.activity
                    .get_mut()
                    .do_without(purpose, &mut self.shared);
            }
        }
    }
}
