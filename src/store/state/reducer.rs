//! The reducer: the one `match` that sends each action to whatever does it.

use super::{Route, RuleOffer, State};
use crate::{
    job::Answer,
    rules::{Point, Rule, Size, Stone},
    store::{
        Action, Activity, AnalyseAction, Analysing, Announcement, LONGEST_NAME, NoticeArea,
        ReviewAction, SetUpAction, SettingUp, Shared, SolveAction, Solving, Stop, Switch, Tab,
        activity::{Behaviour, games},
        describe,
        library::one_line,
    },
    text::t,
};

impl State {
    /// Tells it the time of the next action, in milliseconds since 1970.
    #[must_use]
    pub fn at(mut self, now: u64) -> Self {
        self.shared.library.set_clock(now);
        self
    }

    /// Tells it the day of the next action, by the player's own calendar.
    #[must_use]
    pub fn on(mut self, day: u32) -> Self {
        self.shared.learning.day = day;
        self
    }

    #[must_use]
    pub fn reduce(mut self, action: Action) -> Self {
        let before = (self.position().clone(), self.unconfirmed);
        if self.only_changes_the_sheet(&action) {
            // What came up under a sheet has yet to be seen.
            if self.notice(NoticeArea::Game).is_none() {
                (self.shared.notice, self.rule_offer) = (None, RuleOffer::default());
            }
        } else if action.dismisses_notice() {
            (self.shared.notice, self.shared.follow_up, self.refused) = (None, None, None);
            (self.rule_offer, self.offers_reload) = (RuleOffer::default(), false);
            (self.route, self.is_reading_help, self.learn_link) = (Route::default(), false, None);
        }
        // Another tab's switch must not change a game that only lies open here.
        let is_the_players = action.dismisses_notice() && !matches!(action, Action::Recall(_));
        self.apply(action);
        self.follow_route();
        if is_the_players && self.settings().is_on(Switch::ShowThreats) && self.session().can_undo()
        {
            self.shared.session.note_help();
        }
        self.file_work();
        self.offer_keeping();
        self.offer_to_keep_writing();
        self.ask_for_a_review();
        self.ask_to_publish();
        let size = self.position().size();
        if self.shared.cursor.size() != size {
            self.shared.cursor = size.centre();
        }
        if let Activity::Solving(solving) = &mut self.activity {
            solving.widen_crop(self.shared.cursor);
        }
        let has_moved_on = *self.position() != before.0 && self.unconfirmed == before.1;
        if has_moved_on || (!self.settings().is_on(Switch::ConfirmMoves) && size <= Size::USUAL) {
            self.unconfirmed = None;
        }
        if let Some(text) = self.shared.said.take() {
            let serial = self.announcement.serial.wrapping_add(1);
            self.announcement = Announcement { text, serial };
        }
        self
    }

    fn only_changes_the_sheet(&self, action: &Action) -> bool {
        matches!(action, Action::Open(_) | Action::CloseSheet)
            || matches!(action, Action::Visit(to) if Stop::under_any_sheet(to) == Stop::under_any_sheet(&self.trail()))
    }

    pub(super) fn apply(&mut self, action: Action) {
        let (activity, shared) = (self.activity.get_mut(), &mut self.shared);
        match action {
            Action::Place(point) => self.place(point),
            Action::Choose(point) => {
                self.choose(point, self.settings().is_on(Switch::ConfirmMoves))
            }
            Action::Aim(point) => self.choose(point, true),
            Action::Undo => activity.undo(shared),
            Action::Redo => activity.redo(shared),
            Action::Hint => activity.hint(shared),
            Action::Step(step) => activity.step(step, shared),
            Action::View(moves) => activity.view(moves, shared),
            Action::AdvanceLine => activity.advance_line(shared),
            Action::MoveCursor(point) => shared.cursor = point,
            Action::Press(command) => self.obey(command, true),
            Action::Type(command) => self.obey(command, false),

            Action::Decide(choice) => self.in_play(|it, shared| it.decide(choice, shared)),
            Action::Analyse(action) => self.analyse(action),
            Action::ViewLine(moves) => self.in_analysis(|it, shared| it.view_line(&moves, shared)),
            Action::Edit(edit) => self.in_analysis(|it, shared| it.edit(&edit, shared)),
            Action::TakePen(pen) => self.in_analysis(|it, _| it.pen = Some(pen)),
            Action::Review(action) => self.review(action),
            Action::SetUp(action) => self.set_up(action),
            Action::Solve(action) => self.solve(action),
            Action::ClaimSide(side) => self.claim_side(side),
            Action::Dismiss(id, is_dismissed) => self.dismiss(id, is_dismissed),

            Action::Go(tab) => self.go(tab),
            Action::Learn(action) => self.learn(action),
            Action::Leave => self.leave(),
            Action::Open(sheet) => self.open_sheet(sheet),
            Action::CloseSheet => self.close_sheet(),
            Action::Help => self.enter_at(Stop::Help),
            Action::Visit(trail) => self.visit(&trail),

            // To choose again what is chosen begins no game.
            Action::SetMode(same) if same == shared.session.mode() => {}
            Action::PlayAs(same) if same == shared.session.player() => {}
            Action::SetRule(same) if same == shared.session.game().rule() => {}
            Action::SetStart(same) if same == shared.settings.start => {}
            Action::NewGame => self.change_game(games::play_again),
            Action::SetMode(mode) => self.change_game(|shared| games::set_mode(mode, shared)),
            Action::Begin(terms) => self.change_game(|shared| games::begin(terms, shared)),
            Action::PlayAs(side) => self.change_game(|shared| games::play_as(side, shared)),
            Action::PlayAt(step) => self.change_game(|shared| games::play_at(step, shared)),
            Action::SetRule(rule) => self.change_game(|shared| games::set_rule(rule, shared)),
            Action::PlayCaro => {
                self.apply(Action::Set(Switch::XAndO, true));
                self.apply(Action::SetRule(Rule::Caro));
            }
            Action::SetStart(start) => self.change_game(|shared| games::set_start(start, shared)),
            Action::PlayOpening(opening, side) => {
                self.change_game(|shared| games::play_opening(opening, side, shared))
            }
            Action::PlayFromHere => self.play_from_here(games::play_from_here),
            Action::PlayComputerFromHere => self.play_from_here(games::play_computer_from_here),
            Action::RestorePrevious => self.change_game(games::restore_previous),
            Action::List(action) => self.use_list(action),
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::Sent(fragment) => self.mark_sent(&fragment),
            Action::Import(source, area) => self.start_import(source, String::new(), area),
            Action::ImportFile(name, source, area) => self.start_import(source, name, area),
            Action::CorrectRule(rule) => self.correct_rule(rule),

            Action::SetStyle(style) => self.style = style,
            Action::ToggleProblem => self.toggle_problem(),
            Action::ClearWorksheet => self.clear_worksheet(),

            Action::Set(switch, on) => self.adjust(|shared| {
                shared.settings.set(switch, on);
                shared.name_the_sides();
            }),
            Action::SetStrength(step) => self.adjust(|shared| shared.settings.strength = step),
            Action::SetName(name) => shared.name = one_line(&name, LONGEST_NAME),
            Action::Keep(is_on) => self.set_keeping(is_on),
            Action::Erase => self.erase(true),
            Action::UndoErase => self.undo_erasing(),
            Action::Recall(found) => self.recall(&found),
            Action::Adopt(profile) => self.follow_other_tab((*profile).clone()),
            Action::ProfileWritten(is) => self.hear_storage(|it| it.profile_is_unsaved = !is),
            Action::Written(changes, is_written) => self.hear_write(&changes, is_written),
            Action::Read(contents) => self.hear_read(contents.as_deref()),

            Action::AiMove(ticket, point) => self.hear(ticket, &Answer::Move(point)),
            Action::Answer(ticket, answer) => self.hear(ticket, &answer),
            Action::WorkerFailed(ticket) => self.do_without(ticket),

            Action::LessonsLoaded(lessons) => self.receive_lessons(lessons),
            Action::PuzzlesLoaded(puzzles) => self.receive_puzzles(puzzles),
            Action::Embed => shared.is_embedded = true,
            Action::NewDay => {}
            Action::SetHidden(is_hidden) => self.adjust(|shared| shared.is_hidden = is_hidden),
            Action::Say(text) => shared.say(text),
            Action::Notify(area, text) => shared.notify(area, text),
        }
    }

    /// Changes something on which the activity's requests may depend.
    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Shared)) {
        change(&mut self.shared);
        self.activity.get().ask(&mut self.shared);
    }

    fn analyse(&mut self, action: AnalyseAction) {
        match action {
            AnalyseAction::BestMoves => self.in_analysis(Analysing::hint),
            AnalyseAction::Threat => self.in_analysis(Analysing::turn_to_threat),
            AnalyseAction::Deeper => self.in_analysis(Analysing::go_deeper),
            AnalyseAction::Follow(point) => {
                self.in_analysis(|it, shared| it.try_candidate(point, shared))
            }
            AnalyseAction::Alternative { forwards } => {
                self.in_analysis(|it, shared| it.alternative(forwards, shared))
            }
            AnalyseAction::MainLine => self.in_analysis(Analysing::back_to_main_line),
            AnalyseAction::MakeMain => self.in_analysis(Analysing::make_main),
            AnalyseAction::Delete => self.in_analysis(Analysing::delete),
            AnalyseAction::Reorder { is_upwards } => {
                self.in_analysis(|it, shared| it.reorder(is_upwards, shared))
            }
            AnalyseAction::Annotate => self.enter_at(Stop::Annotate),
            AnalyseAction::SetUp => self.start_set_up(),
            AnalyseAction::EditSetUp => {
                self.apply(Action::ViewLine(Vec::new()));
                self.start_set_up();
                self.in_set_up(|it, _| it.is_an_edit = true);
            }
            AnalyseAction::WhyNot(point) => self.why_not(point),
        }
    }

    /// A point that is not the move shown is played first, as any other would be.
    fn why_not(&mut self, point: Option<Point>) {
        let Some(new) = point.filter(|&point| self.position().last_point() != Some(point)) else {
            return self.in_analysis(|it, shared| it.why_not(point.is_some(), shared));
        };
        let position = self.position();
        let is_playable = position.board().is_playable(new, position.turn());
        match &mut self.activity {
            Activity::Analysing(analysing) if is_playable => {
                analysing.await_a_point(&mut self.shared)
            }
            // The refusal is the answer.
            Activity::Analysing(_) => {}
            Activity::Playing(_)
            | Activity::Home(_)
            | Activity::SettingUp(_)
            | Activity::Solving(_)
            | Activity::Loading(_) => return self.refuse(),
        }
        self.place(new);
    }

    pub(super) fn review(&mut self, action: ReviewAction) {
        match action {
            ReviewAction::Open => {
                self.go(Tab::Analyse);
                self.in_analysis(Analysing::open_review);
            }
            ReviewAction::Select(number) => {
                self.in_analysis(|it, shared| drop(it.select(number, shared)))
            }
            ReviewAction::Neighbour { forwards } => {
                self.in_analysis(|it, shared| it.select_neighbour(forwards, shared))
            }
            ReviewAction::ShowLine => self.in_analysis(Analysing::show_line),
            ReviewAction::Compare(which) => {
                self.in_analysis(|it, shared| it.compare(which, shared))
            }
            ReviewAction::TryAgain(number) => self.try_again(number),
        }
    }

    fn set_up(&mut self, action: SetUpAction) {
        match action {
            SetUpAction::Tool(tool) => self.in_set_up(|it, shared| it.take_tool(tool, shared)),
            SetUpAction::Put(point, stone) => {
                self.in_set_up(|it, shared| it.put(point, stone, shared))
            }
            SetUpAction::ChangeSide => self.in_set_up(SettingUp::change_side),
            SetUpAction::Clear => self.in_set_up(SettingUp::clear),
            SetUpAction::Done => self.finish_set_up(),
        }
    }

    fn solve(&mut self, action: SolveAction) {
        match action {
            SolveAction::Retry => self.in_exercise(Solving::retry),
            SolveAction::ShowSolution => self.in_exercise(Solving::show_solution),
            SolveAction::ChoosePuzzle(choice) => {
                self.in_exercise(|it, shared| it.choose_puzzle(choice, shared))
            }
            SolveAction::Finish => self.finish_series(),
            SolveAction::Part(part) => self.turn_to_part(part),
        }
    }

    /// By the rules a foul is a move that loses. The page spares the player that.
    fn place(&mut self, point: Point) {
        self.shared.cursor = point;
        self.activity.get_mut().get_ready_for_a_move();
        let is_blacks = self.takes_a_move() && self.position().turn() == Stone::Black;
        self.refused = self.position().board().foul(point).filter(|_| is_blacks);
        match &self.refused {
            Some(foul) => self
                .shared
                .notify(NoticeArea::Game, describe::forbidden(point, foul)),
            None => self.activity.get_mut().place(point, &mut self.shared),
        }
    }

    /// A set-up's stones and an author's signs are no moves: none is a foul, and none needs confirming.
    fn takes_a_move(&self) -> bool {
        self.awaits_a_person()
            && !matches!(self.activity, Activity::SettingUp(_))
            && !self.is_marking()
    }

    fn choose(&mut self, point: Point, confirms: bool) {
        self.activity.get_mut().get_ready_for_a_move();
        let position = self.position();
        let playable = self.takes_a_move() && position.board().is_playable(point, position.turn());
        let needs_confirming = confirms && self.unconfirmed != Some(point);
        if playable && needs_confirming {
            (self.shared.cursor, self.unconfirmed) = (point, Some(point));
            self.shared.say(t!(point_chosen, point));
        } else {
            self.place(point);
        }
    }
}
