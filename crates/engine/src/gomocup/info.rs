//! What a manager's `INFO` commands ask for.

use std::time::Duration;

use crate::Limits;

/// For a manager that names no time.
const DEFAULT_TURN: Duration = Duration::from_secs(5);

/// What the process needs besides its table, and for each thread beyond the first.
const OVERHEAD_BYTES: [u64; 2] = [24 << 20, 12 << 20];

/// The table grows no further, whatever is allowed.
const MOST_TABLE_BYTES: u64 = 256 << 20;

/// The protocol's `time_left` of a match without a limit.
const UNLIMITED: u64 = i32::MAX as u64;

/// The bits of `rule` that name rules which are not played.
const OTHER_RULES: [(u64, &str); 3] = [(2, "the continuous game"), (4, "renju"), (8, "caro")];

#[derive(Default)]
pub(super) struct Info {
    turn: Option<Duration>,
    left: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<u32>,
    threads: Option<usize>,
    memory: Option<u64>,
    rule: Option<u64>,
}

impl Info {
    /// Takes in `key value`. Anything unknown is ignored, as the protocol asks.
    pub fn read(&mut self, info: &str) {
        let (key, value) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
        let Ok(number) = value.trim().parse::<i64>().map(|number| number.max(0) as u64) else {
            return;
        };
        let limit = Some(number).filter(|&number| number > 0);
        let clock = |millis: Option<u64>| {
            millis.filter(|&millis| millis < UNLIMITED).map(Duration::from_millis)
        };
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn = Some(Duration::from_millis(number)),
            "timeout_match" => self.left = clock(limit),
            "time_left" => self.left = clock(Some(number)),
            "max_node" => self.nodes = limit,
            "max_depth" => self.depth = limit.map(|depth| depth.min(u32::MAX.into()) as u32),
            "thread_num" => {
                self.threads = limit.map(|threads| threads.min(Limits::MAX_THREADS as u64) as usize)
            }
            "max_memory" => self.memory = limit,
            "rule" => self.rule = Some(number),
            _ => {}
        }
    }

    /// The limits of one turn, which leave some time for the reply to arrive. `own` fill the gaps.
    pub fn limits(&self, own: &Limits) -> Limits {
        let turn = self.turn.map(|turn| turn - (turn / 10).min(Duration::from_millis(30)));
        let limits = Limits {
            time: turn.or(own.time),
            nodes: self.nodes.or(own.nodes),
            depth: self.depth.or(own.depth),
            helpers: self.threads.map_or(own.helpers, |threads| threads - 1),
            ..own.clone()
        };
        match self.left {
            Some(left) => limits.on_clock(left, Duration::ZERO),
            None => limits.or_time(DEFAULT_TURN),
        }
    }

    pub fn table_bytes(&self) -> Result<usize, String> {
        let least = OVERHEAD_BYTES[0] + OVERHEAD_BYTES[1] * (self.threads.unwrap_or(1) as u64 - 1);
        let spare = self.memory.unwrap_or(u64::MAX).checked_sub(least);
        let spare = spare.ok_or(format!("max_memory must be at least {least}"))?;
        Ok(spare.min(MOST_TABLE_BYTES) as usize)
    }

    /// Whether only exactly five in a row win, if the manager has said.
    pub fn is_exact(&self) -> Result<Option<bool>, String> {
        let Some(rule @ 2..) = self.rule else { return Ok(self.rule.map(|rule| rule == 1)) };
        let name = OTHER_RULES
            .iter()
            .find(|&&(bit, _)| rule & bit != 0)
            .map_or("unknown", |&(_, name)| name);
        Err(format!("rule {rule} ({name}) is not played; rules 0 and 1 are"))
    }
}
