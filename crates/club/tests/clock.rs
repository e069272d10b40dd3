use std::time::Duration;

use kavics_club::{Clock, LAG_QUOTA, TimeControl};
use kavics_rules::{Seat, catalogue};

const A: Option<Seat> = Some(Seat::FIRST);
const B: Option<Seat> = Some(Seat::SECOND);
const NONE: Duration = Duration::ZERO;

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn started(control: &str) -> Clock {
    let mut clock = Clock::new(control.parse().unwrap(), 2);
    clock.switch(A, NONE);
    clock
}

#[test]
fn an_increment_is_for_a_turn_and_not_for_each_of_its_moves() {
    let mut clock = started("1+5");
    for (next, now) in [(A, 1), (A, 2), (B, 3)] {
        clock.press(next, at(now), NONE);
    }
    assert_eq!([Seat::FIRST, Seat::SECOND].map(|seat| clock.left(seat, at(10))), [at(62), at(53)]);
}

#[test]
fn days_are_counted_anew_for_each_turn() {
    let mut clock = started("2d");
    clock.press(B, at(100_000), NONE);
    assert_eq!(clock.left(Seat::FIRST, at(200_000)), at(172_800));
    assert_eq!(clock.deadline(), Some(at(272_800) + LAG_QUOTA));
    clock.switch(A, at(200_000));
    clock.press(B, at(200_001), NONE);
    assert_eq!(clock.left(Seat::SECOND, at(200_001)), at(172_800), "also after a takeback");
}

#[test]
fn claimed_lag_earns_no_more_than_the_quota_in_a_turn() {
    let mut clock = started("1+0");
    assert_eq!(clock.refund(at(5), at(5) - Duration::from_millis(80)), Duration::from_millis(80));
    assert_eq!(clock.refund(at(5), at(9)), NONE);
    for (next, now) in [(A, 10), (A, 20), (B, 30)] {
        clock.press(next, at(now), clock.refund(at(now), NONE));
    }
    assert_eq!(clock.left(Seat::FIRST, at(30)), at(30) + LAG_QUOTA);
}

#[test]
fn a_move_is_late_once_the_time_and_its_refund_are_gone() {
    let (clock, just_after) = (started("1+9"), at(60) + Duration::from_millis(100));
    assert!(clock.is_late(just_after, NONE) && !clock.is_late(just_after, LAG_QUOTA));
    assert!(clock.is_late(clock.deadline().unwrap(), LAG_QUOTA));
}

#[test]
fn a_takeback_charges_the_time_that_has_run_and_gives_no_increment() {
    let mut clock = started("1+5");
    clock.switch(B, at(10));
    clock.switch(None, at(30));
    assert_eq!([Seat::FIRST, Seat::SECOND].map(|seat| clock.left(seat, at(99))), [at(50), at(40)]);
    assert_eq!(clock.deadline(), None);
}

#[test]
fn time_controls_read_back_and_every_game_has_a_common_one() {
    for control in
        TimeControl::COMMON.into_iter().chain([TimeControl::Live { seconds: 7, increment: 0 }])
    {
        assert_eq!(control.to_string().parse(), Ok(control));
    }
    for text in ["", "5", "0+5", "-1+0", "181+0", "NaN+1", "5+999", "0d", "15d"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
    assert!(
        catalogue::presets().all(|spec| TimeControl::COMMON.contains(&TimeControl::suiting(&spec)))
    );
}
