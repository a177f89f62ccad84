//! A study's link, diagrams and print. The worker makes them as their sheet opens, since a browser
//! shares or prints only straight after a press.

use std::rc::Rc;

use super::State;
use crate::{
    job::{Job, Purpose},
    print::{Order, Problem, Style},
    records::{notation::write_tree, properties::signs},
    rules::{Rule, Tree},
    store::{Action, NoticeArea, Sheet, Switch, Tab},
    text::{all_of, sentences, t},
    words,
};

/// Ten pages, whose answers fit on one.
const MOST_PROBLEMS: usize = 60;
const LONGEST_ANSWER: usize = 15;

impl State {
    pub(crate) fn style(&self) -> Style {
        self.style
    }

    pub(crate) fn worksheet(&self) -> &[Problem] {
        &self.worksheet
    }

    /// What [`Order::fill`] gave for the sheet that is open. While it is being made anew, the last.
    pub(crate) fn published(&self) -> &[String] {
        self.published.as_ref().map_or(&[], |it| &it.1)
    }

    /// Whether that is up to date.
    pub(crate) fn is_published(&self) -> bool {
        !self.published().is_empty()
            && self
                .requests()
                .iter()
                .all(|it| it.job.purpose() != Purpose::Publish)
    }

    pub(crate) fn is_on_the_worksheet(&self) -> bool {
        let position = self.problem().position;
        self.worksheet.iter().any(|it| it.position == position)
    }

    pub(super) fn toggle_problem(&mut self) {
        let (mut problem, was_on_it) = (self.problem(), self.is_on_the_worksheet());
        let worksheet = Rc::make_mut(&mut self.worksheet);
        let words = if was_on_it {
            worksheet.retain(|it| it.position != problem.position);
            t!(worksheet_removed)
        } else if problem.answer.is_empty() {
            t!(worksheet_no_answer)
        } else if worksheet.len() == MOST_PROBLEMS {
            t!(worksheet_full, number = MOST_PROBLEMS)
        } else {
            // A puzzle's answer is not given away.
            let answer = self
                .activity
                .analysing()
                .map(|_| t!(worksheet_answer, points = all_of(&problem.answer)));
            let name = problem.position.rule();
            let rule = (name != Rule::Freestyle).then(|| t!(rule_named, name));
            problem.task = sentences!(rule, problem.task);
            worksheet.push(problem);
            sentences!(t!(worksheet_added, number = worksheet.len()), answer)
        };
        let area = if self.activity.analysing().is_some() {
            NoticeArea::Game
        } else {
            NoticeArea::Sharing
        };
        self.shared.notify(area, words);
        self.shared.follow_up = Some(Rc::new((t!(paper), Action::Open(Sheet::Paper))));
    }

    pub(super) fn clear_worksheet(&mut self) {
        self.worksheet = Rc::default();
        self.shared
            .notify(NoticeArea::Sharing, t!(worksheet_cleared));
    }

    /// Ends each action.
    pub(super) fn ask_to_publish(&mut self) {
        let job = self.order().map(|order| Job::Publish(order.into()));
        let job = job.filter(|job| self.published.as_ref().is_none_or(|it| *it.0 != *job));
        self.shared.requests.ask_or_cancel(Purpose::Publish, job);
    }

    /// The puzzle on the board, or else the position with the moves that follow it.
    fn problem(&self) -> Problem {
        if let Some((_, exercise)) = self.activity.puzzle() {
            let challenge = exercise.challenge();
            return Problem {
                position: challenge.position.clone(),
                signs: Vec::new(),
                task: words::task(challenge),
                answer: challenge.solution.clone(),
            };
        }
        let (tree, position) = (self.session().tree(), self.session().position());
        let end = tree.onwards(tree.cursor()).take(LONGEST_ANSWER + 1).last();
        let mut answer = tree.game(end.unwrap_or(tree.cursor())).points();
        answer.drain(..position.points().len());
        let clause = t!(side_to_play, side = position.turn());
        Problem {
            position: position.clone(),
            signs: signs(tree, tree.cursor()),
            task: sentences!(
                t!(full_stop, clause),
                tree.comment(tree.cursor()).map(String::from)
            ),
            answer,
        }
    }

    fn order(&self) -> Option<Order> {
        let (session, sheet) = (self.session(), self.sheet?);
        let mut tree = session.tree().clone();
        if sheet == Sheet::Study {
            let text = (!tree.is_large()).then(|| write_tree(&tree));
            return Some(Order::Study(text, tree.moves(tree.cursor())));
        }
        (sheet == Sheet::Paper).then_some(())?;
        let standing = match self
            .line()
            .filter(|it| self.tab() == Tab::Analyse && it.leaves(&tree))
        {
            Some(line) => {
                tree.set_end(line.end());
                self.status()
            }
            None => session.standing(),
        };
        let game = write_tree(&tree.main_line());
        if self.position() == tree.position() {
            tree.set_end(tree.cursor());
        } else {
            tree = Tree::new(self.position().clone());
        }
        let status = t!(full_stop, clause = standing);
        Some(Order::Paper {
            shown: write_tree(&tree.main_line()),
            style: Style {
                is_on_paper: self.settings().is_on(Switch::XAndO),
                ..self.style
            },
            game,
            worksheet: self.worksheet.to_vec(),
            headings: vec![
                session.credits().unwrap_or_else(|| t!(site_name)),
                sentences!(t!(rule_named, name = session.game().rule()), status),
                t!(worksheet),
                t!(worksheet_answers),
            ],
        })
    }
}
