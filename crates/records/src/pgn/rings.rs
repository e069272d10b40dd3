//! Ringed points inside a comment, as chess programs write them: `[%csl GK10,GL9]`. The first
//! letter of each is a colour.

const START: &str = "[%csl ";

pub(super) fn write(rings: &[String]) -> Option<String> {
    let green: Vec<String> = rings.iter().map(|point| format!("G{point}")).collect();
    (!rings.is_empty()).then(|| format!("{START}{}]", green.join(",")))
}

/// The comment without its rings, and their points.
pub(super) fn take(comment: &str) -> Option<(String, Vec<String>)> {
    let (before, rest) = comment.split_once(START)?;
    let (list, after) = rest.split_once(']')?;
    let point = |ring: &str| {
        let name = ring.trim().strip_prefix(['G', 'R', 'B', 'Y'])?;
        (!name.is_empty() && name.chars().all(char::is_alphanumeric)).then(|| name.to_owned())
    };
    Some((format!("{before}{after}"), list.split(',').map(point).collect::<Option<_>>()?))
}
