use anstyle::Style;
use kavics_rules::catalogue::FAMILIES;
use serde_json::{Map, Value, json};

use crate::output::Output;

pub fn run(output: &mut Output) -> anyhow::Result<()> {
    let (lang, bold) = (output.lang, Style::new().bold());
    for family in FAMILIES {
        for spec in family.specs() {
            let option = |setting: &kavics_rules::Setting| {
                (setting.key.to_owned(), spec.value(setting.key).into())
            };
            let options: Map<String, Value> = family.settings.iter().map(option).collect();
            let (name, expanded) = (spec.name(), spec.expanded().to_string());
            let json = json!({"name": name, "spec": expanded, "title": spec.title().text(lang), "options": options});
            output.result(json, |_| {
                let options =
                    expanded.split_once(':').map(|(_, options)| format!("\n{:18}{options}", ""));
                format!(
                    "{bold}{name:18}{bold:#}{}{}",
                    spec.summary().text(lang),
                    options.unwrap_or_default()
                )
            })?;
        }
        output.line("")?;
        for setting in family.settings {
            let label = family.setting_label(setting.key).text(lang);
            output.line(format!(
                "  {:16}{label}: {}",
                format!("{}=", setting.key),
                setting.synopsis()
            ))?;
        }
        output.line("")?;
    }
    Ok(output.line(lang.say("games-usage"))?)
}
