use std::{error::Error, fmt};

use crate::{
    records::{ExportError, ImportError, Note, Quote, Stated, properties::Sign},
    rules::{SetUpError, Tree},
    text::t,
};

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            // A garbled quotation would hide the real cause.
            Self::OtherGame(ref quote)
            | Self::UnreadableSize(ref quote)
            | Self::UnreadableSetUp(ref quote)
            | Self::NotAPoint(_, ref quote)
            | Self::OffBoard(_, ref quote)
            | Self::Damaged { at: ref quote, .. }
                if quote.is_garbled() =>
            {
                t!(record_not_text)
            }
            Self::TooLarge(bytes) => t!(record_too_large, number = bytes >> 20),
            Self::NotText => t!(record_not_text),
            Self::Encoding => t!(record_encoding),
            Self::NotARecord => t!(record_unknown),
            Self::OtherGame(ref quote) => t!(record_other_game, quote),
            Self::NoMoves => t!(record_no_moves),
            Self::Size { width, height } => t!(record_size, width, height),
            Self::UnreadableSize(ref quote) => t!(record_size_unreadable, quote),
            Self::SetUp(SetUpError::Won(side, ref five)) => {
                t!(record_set_up_won, side, point = five[0])
            }
            Self::SetUp(ref error @ SetUpError::NoMove) => error.to_string(),
            Self::UnreadableSetUp(ref quote) => t!(record_set_up_unreadable, quote),
            Self::SetUpTwice(point) => t!(record_set_up_twice, point),
            Self::LateSetUp(number) => t!(record_set_up_late, number),
            Self::OtherStart => t!(record_other_start),
            Self::NotAPoint(number, ref quote) => t!(record_not_a_point, number, quote),
            Self::OffBoard(number, ref quote) => t!(record_off_board, number, quote),
            Self::Taken(number, point) => t!(record_taken, number, point),
            Self::AfterFive(number, point) => t!(record_after_five, number, point),
            Self::AfterFoul(number, point) => t!(record_after_foul, number, point),
            Self::AfterDraw(number, point) => t!(record_after_draw, number, point),
            Self::OutOfTurn(number, side) => t!(record_out_of_turn, number, side),
            Self::Pass(number) => t!(record_pass, number),
            Self::Damaged { line, ref at } => t!(record_damaged, number = line, quote = at),
            Self::CutShort => t!(record_cut_short),
            Self::LastMoveCutShort => t!(record_last_move_cut_short),
            Self::LibraryCutShort => t!(record_library_cut_short),
            Self::StudyDamaged => t!(record_study_damaged),
            Self::MovesMissing { stated, found } => {
                t!(record_moves_missing, number = found, total = stated)
            }
            Self::TooManyMoves => t!(record_too_many_moves, number = Tree::MOST_MOVES),
        })
    }
}

impl Error for ImportError {}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::SetUpInPsq => t!(psq_cannot_hold_set_up),
            Self::PassInPsq => t!(psq_cannot_hold_pass),
        })
    }
}

impl Error for ExportError {}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::GameLeftOut(number, ref reason) => t!(record_game_left_out, number, reason),
            Self::VariationLeftOut(number, ref reason) => {
                t!(record_variation_left_out, number, reason)
            }
            Self::MoreLeftOut(count) => t!(record_more_left_out, count),
            Self::LastMoveLeftOut(ref reason) => t!(record_last_move_left_out, reason),
            Self::TooManyGames { read, total } => t!(record_too_many_games, number = read, total),
            Self::OnlyFirstGame(count) => t!(record_many_games, count),
            Self::PastSix(count) => t!(record_past_six, count),
            Self::OtherWinner(name, Some(side)) => t!(record_other_winner, name, side),
            Self::OtherWinner(name, None) => t!(record_no_other_winner, name),
            Self::UnknownRule(ref quote) => t!(record_unknown_rule, quote),
            Self::SizeAssumed(size) => t!(record_size_assumed, number = size.lines()),
            Self::PastClosedFive => t!(record_past_closed_five),
            Self::LinkShortened => t!(record_link_shortened),
            Self::GarbledWords => t!(record_garbled_words),
            Self::CodePage => t!(record_code_page),
            Self::TooManyWords => t!(record_too_many_words),
            Self::CommentsLeftOut => t!(record_comments),
            Self::StrayText => t!(record_stray_text),
        })
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { text, is_cut } = self;
        f.write_str(&if *is_cut {
            t!(quotation_cut, text)
        } else {
            t!(quotation, text)
        })
    }
}

impl fmt::Display for Stated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Win(side, means) => t!(side_wins_by, side, means),
            Self::Draw => t!(draw),
        })
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Label(text) => t!(mark_label, text),
            Self::Shape(symbol) => t!(mark_symbol, symbol = *symbol),
        })
    }
}
