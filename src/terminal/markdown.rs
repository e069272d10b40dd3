use anstyle::Style;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

const WIDTH: usize = 78;

/// Headings, paragraphs and lists, wrapped. Each block ends with a blank line.
pub fn render_markdown(markdown: &str) -> String {
    let (mut text, mut block, mut bullet) = (String::new(), String::new(), "");
    let (bold, italic) = (Style::new().bold(), Style::new().italic());
    for event in Parser::new(markdown) {
        match event {
            Event::Text(words) | Event::Code(words) => block += &words,
            Event::SoftBreak => block.push(' '),
            Event::Start(Tag::Item) => bullet = "  • ",
            Event::Start(Tag::Heading { .. } | Tag::Strong) => block += &bold.to_string(),
            Event::Start(Tag::Emphasis) => block += &italic.to_string(),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => block += &format!("{bold:#}"),
            Event::End(TagEnd::Heading(_)) => {
                text += &format!("{}{bold:#}\n\n", std::mem::take(&mut block))
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item) if !block.is_empty() => {
                let indent = if bullet.is_empty() { "" } else { "    " };
                let options =
                    textwrap::Options::new(WIDTH).initial_indent(bullet).subsequent_indent(indent);
                text += &textwrap::fill(&std::mem::take(&mut block), options);
                text += if bullet.is_empty() { "\n\n" } else { "\n" };
            }
            Event::End(TagEnd::List(_)) => {
                bullet = "";
                text.push('\n');
            }
            _ => {}
        }
    }
    text
}
