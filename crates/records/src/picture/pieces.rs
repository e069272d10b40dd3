//! The pieces of the traditional games. Each fits a circle of radius one half.
//!
//! Emblems are drawn on a square from -50 to 50, and those that are symmetrical as a right half.

use maud::{Markup, html};

/// A body's colour, its rim's, and its emblem's.
type Colours = [&'static str; 3];

const RED: Colours = ["#d8382c", "#86160f", "#fff6e8"];
const BLUE: Colours = ["#2e6ccd", "#153a7c", "#f2f7ff"];
const GOLD: Colours = ["#f2c43f", "#9a6f0b", "#3d2a00"];
const INDIGO: Colours = ["#3b3f94", "#1b1d52", "#f1f1ff"];
const BLACK: Colours = ["#2b2c30", "#0b0b0d", "#e9dfc6"];
const IVORY: Colours = ["#f7f1e1", "#b3a887", "#b3a887"];
const SILVER: Colours = ["#e3e6ea", "#7e868f", "#25272b"];
const COPPER: Colours = ["#b9683a", "#6e3516", "#fff2df"];

const DISC: &str = "M0-45a45 45 0 1 0 .01 0z";
const PEBBLE: &str = "M-8-44C16-49 45-31 47-5 49 22 27 44-2 44-29 44-49 26-47 0-45-22-29-40-8-44z";
const BEAN: &str = "M-4-33C20-38 39-21 38 2 37 25 17 37-6 34-27 31-40 16-37-5-35-20-21-30-4-33z";
const TILE: &str = "M0-43 29-31 38 40H-38L-29-31z";

const KORU: &str =
    "M-27 14C-36-12-14-32 7-28 28-24 34 0 22 13 11 25-9 20-11 5-12-6-2-13 6-9 12-6 11 3 5 4";
const BOW: &str =
    "M-22-23C10-36 36-10 23 22M-22-23 23 22M-20 20 25-25M13-26l12 1 1 12M-20 20l-8 1m8-1-1 8";
const TENT: &str = "M-27 22V4L0-16 27 4V22zM-7 22V8H7V22M0-16V-32L14-27 0-22";
const STAR: &str = "M-19 8-15 17-5 18-12 24-10 34-19 29-28 34-26 24-33 18-23 17z";

const ANTELOPE: &str = "M0-9H5C5-22 9-33 17-39 14-29 12-19 12-8 18-15 27-17 33-15 30-7 22-2 14-1 14 9 9 19 7 30 6 36 2 37 0 37z";
const JACKAL: &str =
    "M0-13H7C11-23 18-31 25-35 28-24 27-13 24-5L30 5C22 11 13 17 8 27 6 33 3 35 0 35z";
const COW: &str = "M0-19H10C18-19 21-25 20-33 29-27 28-15 17-11 24-13 32-11 36-6 31 0 23 1 17-2 17 6 14 11 14 15 20 21 17 33 8 33H0z";
const LEOPARD: &str =
    "M0-25C6-25 11-24 15-22 19-33 34-31 33-20 33-15 30-12 28-11 33 0 31 12 22 21 15 29 7 32 0 32z";

pub(super) fn symbols() -> Markup {
    let line = |path: &str, ink: &str| html! { path d=(path) fill="none" stroke=(ink) stroke-width="5" {} };
    html! {
        radialGradient #dome cx=".35" cy=".28" r=".85" {
            stop stop-color="#fff" stop-opacity=".38" {}
            stop offset=".5" stop-color="#fff" stop-opacity="0" {}
            stop offset=".5" stop-opacity="0" {}
            stop offset="1" stop-opacity=".3" {}
        }
        @for (side, colours) in [(1, BLACK), (2, IVORY)] {
            (piece("draught", side, DISC, colours, &html! { @for r in [18, 32] { circle r=(r) fill="none" stroke="#8b8778" stroke-width="2.5" {} } }))
        }
        @for (side, path, ink) in [(1, "M-.27-.29Q0 0 .29.27M.28-.28Q0-.02-.28.29", "#1f3f8f"), (2, "M.1-.3C-.36-.42-.44.3-.02.31S.46-.24-.02-.31", "#c0281e")] {
            path id={ "sign-" (side) } d=(path) fill="none" stroke=(ink) stroke-width=".11" stroke-linecap="round" {}
        }
        @for (side, colours) in [(1, ["#474d55", "#24272c", "#aab0b8"]), (2, ["#f1ece0", "#b0a792", "#cfc6b2"])] {
            (piece("do-guti", side, PEBBLE, colours, &html! { path d="M-41-16C-18-4 8 14 22 37M-30-30C-8-20 24 4 36 26" fill="none" stroke=(colours[2]) stroke-width="2" opacity=".7" {} }))
        }
        @for (side, colours) in [(1, RED), (2, BLUE)] {
            (piece("mu-torere", side, DISC, colours, &html! { g transform=(["", "scale(-1 1)"][side - 1]) { (line(KORU, colours[2])) } }))
            (piece("piramis", side, DISC, [colours[0], "#fff6e8", ""], &html! {
                @if side == 1 { path d="M0-27 27 18H-27z" fill=(colours[2]) {} path d="M0-27 27 18H8z" opacity=".25" {} }
                @else { (line("M-22 16H22M-15 2H15M-7-12H7M0-24h0", colours[2])) }
            }))
        }
        @for (side, colours @ [body, _, ink]) in [(1, GOLD), (2, INDIGO)] {
            (piece("jasir", side, DISC, colours, &line(BOW, ink)))
            (piece("jasir-privileged", side, DISC, [body, "#e3241b", ""], &html! {
                circle r="40" fill="none" stroke="#e3241b" stroke-width="7" {}
                g transform="translate(6 -6) scale(.75)" { (line(BOW, ink)) }
                path d=(STAR) fill=(ink) transform="translate(5 -8)" {}
            }))
            (piece("jasir-arrived", side, DISC, colours, &line(TENT, ink)))
        }
        @for (side, colours, turn) in [(1, BLACK, 0), (2, RED, 180)] {
            (turned("hasami", side, TILE, colours, turn, &line("M-15-4 0-18 15-4M-15 12 0-2 15 12M0 16V27", colours[2])))
        }
        @for (side, colours, eye) in [(1, ["#f7cf2e", "#a37c05", "#fff8d6"], "M-11 7Q2 14 15 3"), (2, BLUE, "M2 7h0")] {
            (piece("seega", side, BEAN, colours, &html! { path d=(eye) fill="none" stroke=(colours[2]) stroke-width=(4 * side) {} }))
        }
        (piece("antelopes", 1, DISC, RED, &face(ANTELOPE, RED, "M8 5h0M2 30h0")))
        (piece("antelopes", 2, DISC, BLUE, &face(JACKAL, BLUE, "M9 4 14 1M0 28h2M19-13 21-22")))
        (piece("leopards", 1, DISC, SILVER, &html! {
            (face(LEOPARD, [SILVER[2], "", "#f0b63c"], "M10-2 16-5M0 12h3M0 13C0 22 6 22 10 19M6-16h0M16-14h0M24 3h0M20 12h0M25-22h0"))
        }))
        (piece("leopards", 2, DISC, COPPER, &face(COW, COPPER, "M9-3h0M7 24h0M0 15H6")))
    }
}

fn piece(kind: &str, side: usize, outline: &str, colours: Colours, emblem: &Markup) -> Markup {
    turned(kind, side, outline, colours, 0, emblem)
}

/// The shadow and the light stay where they are as the piece turns.
fn turned(
    kind: &str,
    side: usize,
    outline: &str,
    [body, rim, _]: Colours,
    degrees: u8,
    emblem: &Markup,
) -> Markup {
    let turn = format!("rotate({degrees})");
    html! {
        g id={ (kind) "-" (side) } transform="scale(.01)" stroke-linecap="round" stroke-linejoin="round" {
            path d=(outline) transform={ "translate(2 5) " (turn) } fill="#2b1703" stroke="#2b1703" stroke-width="6" opacity=".3" {}
            g transform=(turn) {
                path d=(outline) fill=(body) stroke=(rim) stroke-width="4" {}
                (emblem)
                path d=(outline) fill="url(#dome)" {}
            }
        }
    }
}

/// An animal's head from its right half, with `features` cut into it.
fn face(half: &str, [cut, _, fill]: Colours, features: &str) -> Markup {
    html! {
        @for mirror in ["", "scale(-1 1)"] { path d=(half) transform=(mirror) fill=(fill) stroke=(fill) {} }
        @for mirror in ["", "scale(-1 1)"] { path d=(features) transform=(mirror) fill="none" stroke=(cut) stroke-width="5" {} }
    }
}
