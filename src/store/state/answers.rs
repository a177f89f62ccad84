//! What comes back from the worker. An answer whose ticket is no longer open is dropped.

use super::State;
use crate::{
    job::{Answer, Job, Purpose, Ticket},
    records::Source,
    store::{Activity, NoticeArea, Tab},
    text::t,
};

impl State {
    pub(super) fn hear(&mut self, ticket: Ticket, answer: Answer) {
        let Some(job) = self.shared.requests.job(ticket).cloned() else {
            return;
        };
        if answer.is_last() {
            self.shared.requests.cancel(job.purpose());
        }
        match answer {
            Answer::Move(point) => self.in_play(|it, shared| it.hear_move(point, shared)),
            Answer::Opening(game) => self.in_play(|it, shared| it.hear_opening(&game, shared)),
            Answer::Swap2(choice) => self.in_play(|it, shared| it.hear_choice(choice, shared)),
            Answer::Hint(hint) => self.activity.get_mut().hear_hint(&hint, &mut self.shared),
            Answer::Ruling(ruling) => {
                self.in_exercise(|it, shared| it.hear_ruling(&ruling, shared))
            }
            Answer::Opinion(opinion) => {
                self.in_analysis(|it, shared| it.hear_opinion(opinion, shared))
            }
            Answer::Reviewing(percent) => self.in_analysis(|it, _| it.hear_progress(percent)),
            Answer::Review(review) => self.in_analysis(|it, shared| it.hear_review(review, shared)),
            Answer::Import(read) => {
                self.finish_import(read, matches!(job, Job::Import(Source::Fragment(_), _)))
            }
            Answer::Weights => self.sent_for.extend(job.weights()),
        }
    }

    pub(super) fn do_without(&mut self, ticket: Ticket) {
        let Some(purpose) = self.shared.requests.job(ticket).map(Job::purpose) else {
            return;
        };
        // Any job sends for its rule's weights, so after a failure the player's next one tries again.
        let rule = self.session().game().rule();
        if !self.sent_for.contains(&rule) {
            self.sent_for.push(rule);
        }
        self.shared.requests.cancel(Purpose::Weights);
        self.shared.requests.cancel(purpose);
        self.offers_reload = true;
        match purpose {
            Purpose::Weights => self
                .shared
                .notify(NoticeArea::Game, t!(weights_failed, name = rule)),
            Purpose::Import => self.shared.notify(self.import_area, t!(import_failed)),
            Purpose::Review if matches!(&self.activity, Activity::Analysing(it) if it.review.is_awaited()) =>
            {
                self.go(Tab::Play);
                self.shared.blame_the_coach();
            }
            Purpose::Turn
            | Purpose::Hint
            | Purpose::Ruling
            | Purpose::Opinion
            | Purpose::Review => {
                self.activity
                    .get_mut()
                    .do_without(purpose, &mut self.shared);
            }
        }
    }
}
