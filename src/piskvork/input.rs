//! The manager's lines, read on a thread of their own so that a search can hear them.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Read},
    sync::{
        Arc, OnceLock,
        mpsc::{Receiver, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::command::{Command, Fault};
use crate::rules::Size;

/// Room for any real command, a long `INFO folder` included.
const LONGEST_LINE: usize = 8192;
/// How far the reader runs ahead, in lines.
const READ_AHEAD: usize = 4096;
/// Input that closes this soon after a request is a script, whose later lines wait their turn.
const SCRIPT_TIME: Duration = Duration::from_millis(100);

/// Trimmed, in lower case, and not blank.
pub type Line = Result<String, Fault>;
type Arrival = (Instant, io::Result<Line>);

/// Why a search must end before its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interruption {
    Stop,
    End,
}

pub struct Input {
    arrivals: Receiver<Arrival>,
    /// Those that a search has heard, which have yet to be obeyed.
    heard: VecDeque<Arrival>,
    closed: Arc<OnceLock<Instant>>,
    /// When the line that is being obeyed came.
    asked: Instant,
}

impl Input {
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let (sender, arrivals) = sync_channel(READ_AHEAD);
        let closed = Arc::new(OnceLock::new());
        let closing = closed.clone();
        thread::spawn(move || {
            let send = |line| sender.send((Instant::now(), line)).is_ok();
            if let Err(error) = read_lines(io::BufReader::new(source), |line| send(Ok(line))) {
                send(Err(error));
            }
            closing.get_or_init(Instant::now);
        });
        Self {
            arrivals,
            heard: VecDeque::new(),
            closed,
            asked: Instant::now(),
        }
    }

    /// Waits for a line. `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Line>> {
        let Some((time, line)) = self.heard.pop_front().or_else(|| self.arrivals.recv().ok())
        else {
            return Ok(None);
        };
        self.asked = time;
        line.map(Some)
    }

    /// What has come since the request that is being thought about, at the time `now`.
    pub fn interruption(&mut self, now: Instant) -> Option<Interruption> {
        let room = READ_AHEAD - self.heard.len();
        self.heard.extend(self.arrivals.try_iter().take(room));
        let mut commands = self.heard.iter().filter_map(|(_, line)| match line {
            Ok(Ok(line)) => Command::parse(line, Size::LARGEST).ok(),
            _ => None,
        });
        let deadline = self.asked + SCRIPT_TIME;
        if now < deadline || self.closed.get().is_some_and(|&time| time <= deadline) {
            return matches!(commands.next(), Some(Command::Stop)).then_some(Interruption::Stop);
        }
        commands.filter_map(Interruption::by).max()
    }
}

impl Interruption {
    fn by(command: Command) -> Option<Self> {
        match command {
            Command::End => Some(Self::End),
            Command::Stop => Some(Self::Stop),
            // Piskvork's way to stop.
            Command::Info { key, value } if key == "timeout_turn" && value == "0" => {
                Some(Self::Stop)
            }
            _ => None,
        }
    }
}

/// Until the input ends or `take` says false.
fn read_lines(mut input: impl BufRead, take: impl Fn(Line) -> bool) -> io::Result<()> {
    loop {
        let mut bytes = Vec::new();
        let mut limited = input.by_ref().take(LONGEST_LINE as u64 + 1);
        if limited.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        // An overlong line is refused at once, and its tail skipped afterwards.
        if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
            take(Err(format!("a line is longer than {LONGEST_LINE} bytes")));
            input.skip_until(b'\n')?;
            continue;
        }
        let text = String::from_utf8_lossy(&bytes).to_ascii_lowercase();
        let line = text.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() && !take(Ok(line.into())) {
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::SyncSender;

    use super::*;

    /// Input in which `lines` follow a request, and which closes so long after it, if at all.
    fn after_request(lines: &[&str], closes: Option<Duration>) -> (Input, SyncSender<Arrival>) {
        let ((sender, arrivals), asked) = (sync_channel(READ_AHEAD), Instant::now());
        for &line in lines {
            sender.send((asked, Ok(Ok(line.into())))).unwrap();
        }
        let closed = closes.map_or_else(OnceLock::new, |wait| (asked + wait).into());
        let input = Input {
            arrivals,
            heard: VecDeque::new(),
            closed: closed.into(),
            asked,
        };
        (input, sender)
    }

    #[test]
    fn a_manager_interrupts_and_a_script_waits() {
        let (script, late) = (Some(SCRIPT_TIME / 2), Some(SCRIPT_TIME * 2));
        let (stop, end) = (Some(Interruption::Stop), Some(Interruption::End));
        for (lines, closes, at_first, later) in [
            (&["end"][..], None, None, end),
            (&["end"], late, None, end),
            (&["end"], script, None, None),
            (&["info timeout_turn 0"], None, None, stop),
            (&["info timeout_turn 0", "end"], None, None, end),
            (&["info timeout_turn 0", "begin"], script, None, None),
            (&["info timeout_turn 5", "about"], None, None, None),
            (&["yxstop", "end"], script, stop, stop),
            (&["turn 1,1", "yxstop"], script, None, None),
        ] {
            let (mut input, _open) = after_request(lines, closes);
            let found = [0, 3].map(|wait| input.interruption(input.asked + SCRIPT_TIME * wait));
            assert_eq!(found, [at_first, later], "{lines:?} {closes:?}");
            assert_eq!(input.next().unwrap(), Some(Ok(lines[0].into())));
        }
    }
}
