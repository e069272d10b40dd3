use jiff::civil::Date;
use kavics_rules::Side;

pub const MAX_TAGS: usize = 200;

/// What a record says about its game, under pente.org's names. Case makes no difference to a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }

    /// A tag that is there keeps its place.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        let name = Tags::tidy_name(name);
        match self.0.iter_mut().find(|(key, _)| key.eq_ignore_ascii_case(&name)) {
            Some(tag) => tag.1 = value.into(),
            None => self.0.push((name, value.into())),
        }
    }

    /// Its words, with single spaces between, and nothing that would end it in PGN.
    pub(crate) fn tidy_name(name: &str) -> String {
        let words = name.split(|c: char| c.is_whitespace() || c.is_control() || "\"[]".contains(c));
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(key, _)| !key.eq_ignore_ascii_case(name));
    }

    pub fn is_yes(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| value.starts_with(['y', 'Y']))
    }

    pub fn player(&self, side: Side) -> Option<&str> {
        self.get(&format!("Player {side} Name")).filter(|name| !["", "?"].contains(name))
    }

    pub fn rating(&self, side: Side) -> Option<u16> {
        self.get(&format!("Player {side} Rating"))?.parse().ok().filter(|&rating| rating > 0)
    }

    /// Month/day/year as pente.org has it, or any date that begins with its year.
    pub fn date(&self) -> Option<Date> {
        let text = self.get("Date")?;
        let mut parts = text.split(['/', '.', '-', ' ', ',']).filter(|part| !part.is_empty());
        let (year, month, day) = match [parts.next()?, parts.next()?, parts.next()?] {
            [year, month, day] if year.len() == 4 => (year, month, day),
            [month, day, year] if year.len() == 4 && text.contains('/') => (year, month, day),
            _ => return None,
        };
        Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
    }

    pub fn set_date(&mut self, date: Date) {
        self.set("Date", date.strftime("%m/%d/%Y").to_string());
    }

    /// Brings other programs' names and dates into pente.org's form.
    pub(crate) fn standardise(&mut self) {
        const ALIASES: [(&str, &str); 7] = [
            ("White", "Player 1 Name"),
            ("Black", "Player 2 Name"),
            ("WhiteRating", "Player 1 Rating"),
            ("BlackRating", "Player 2 Rating"),
            ("WhiteElo", "Player 1 Rating"),
            ("BlackElo", "Player 2 Rating"),
            ("Variant", "Game"),
        ];
        for (alias, name) in ALIASES {
            let place = self.0.iter().position(|(key, _)| key.eq_ignore_ascii_case(alias));
            if let Some(place) = place.filter(|_| self.get(name).is_none()) {
                self.0[place].0 = name.to_owned();
            }
        }
        self.date().inspect(|&date| self.set_date(date));
    }
}
