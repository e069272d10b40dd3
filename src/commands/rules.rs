use anstyle::Style;
use kavics_records::rulebook::{self, Block};
use kavics_rules::Spec;
use serde_json::json;

use crate::output::Output;
use crate::terminal::{draw_board, render_markdown};

#[derive(clap::Args)]
pub struct Args {
    /// A name from `kavics games`
    game: String,
}

pub fn run(args: &Args, output: &mut Output) -> anyhow::Result<()> {
    let (spec, lang) = (args.game.parse::<Spec>()?, output.lang);
    let family = spec.family();
    let json = json!({"spec": spec.to_string(), "markdown": lang.rules_page(family.name())});
    Ok(output.result(json, |output| {
        let bold = Style::new().bold();
        let mut text =
            format!("{bold}{}{bold:#}\n{}\n", spec.title().text(lang), spec.summary().text(lang));
        text.extend(
            spec.expanded().variations().map(|variation| format!("  {}\n", variation.text(lang))),
        );
        text.push('\n');
        for block in rulebook::page(family, lang) {
            text += &match block {
                Block::Markdown(markdown) => render_markdown(&markdown),
                Block::Diagram(diagram) => {
                    let board =
                        draw_board(&diagram.board, &diagram.view(diagram.first_ply), None, output);
                    let played = diagram.game.played().into_iter().skip(diagram.first_ply);
                    let moves: String =
                        played.map(|played| format!(" {}", played.notation)).collect();
                    let sequel = if moves.is_empty() { moves } else { format!(" →{moves}") };
                    board + &render_markdown(&format!("{}{sequel}", diagram.caption))
                }
            };
        }
        text.trim_end().to_owned()
    })?)
}
