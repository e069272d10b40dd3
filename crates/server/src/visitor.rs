//! Who is asking, and how they like their pages.

use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Redirect};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use kavics_text::{Lang, Message};
use serde::Deserialize;

use crate::error::Error;
use crate::server::App;
use crate::store::UserId;
use crate::token::Token;

const LANG_COOKIE: &str = "kavics-lang";

pub struct Visitor {
    /// Nobody is stored until they have something to keep.
    pub user: Option<UserId>,
    pub lang: Lang,
    /// The path and query of the request.
    pub address: String,
}

impl Visitor {
    /// What can be known without the database.
    pub fn unknown(headers: &HeaderMap, uri: &Uri) -> Visitor {
        let chosen = CookieJar::from_headers(headers)
            .get(LANG_COOKIE)
            .and_then(|cookie| cookie.value().parse().ok());
        // Browsers list languages best first.
        let accepted = || {
            let mut tags = headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?.split(',');
            tags.find_map(|tag| tag.trim().split(['-', ';']).next()?.parse().ok())
        };
        let address = uri.path_and_query().map_or("/", |address| address.as_str()).to_owned();
        Visitor { user: None, lang: chosen.or_else(accepted).unwrap_or_default(), address }
    }

    pub fn say(&self, id: &'static str) -> String {
        self.lang.say(id)
    }

    pub fn text(&self, message: &Message) -> String {
        message.text(self.lang)
    }

    /// The visitor's user, made now if need be, with the cookie that keeps it theirs.
    pub async fn register(
        &self,
        app: &App,
        cookies: CookieJar,
    ) -> Result<(UserId, CookieJar), Error> {
        let known = session(app, &cookies).filter(|_| self.user.is_some());
        let token = known.unwrap_or_else(Token::random);
        if known.is_none() {
            app.store.add_guest(token).await?;
        }
        let user = app.store.user_of(token).await?.ok_or(Error::Storage)?;
        Ok((user, cookies.add(lasting(app.session_cookie.clone(), token.to_string()))))
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Visitor, Error> {
        let mut visitor = Visitor::unknown(&parts.headers, &parts.uri);
        if let Some(token) = session(app, &CookieJar::from_headers(&parts.headers)) {
            visitor.user = app.store.user_of(token).await?;
        }
        Ok(visitor)
    }
}

fn session(app: &App, cookies: &CookieJar) -> Option<Token> {
    Token::parse(cookies.get(&app.session_cookie)?.value())
}

fn lasting(name: String, value: String) -> Cookie<'static> {
    Cookie::build((name, value))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .permanent()
        .build()
}

pub async fn sign_in(
    State(app): State<App>,
    visitor: Visitor,
    cookies: CookieJar,
    Path(key): Path<Token>,
) -> Result<impl IntoResponse, Error> {
    if app.keys.admit(key) {
        let token = Token::random();
        app.store.sign_in_operator(token, visitor.user).await?;
        return Ok((
            cookies.add(lasting(app.session_cookie.clone(), token.to_string())),
            Redirect::to("/"),
        ));
    }
    match visitor.user {
        Some(UserId::OPERATOR) => Ok((cookies, Redirect::to("/"))),
        _ => Err(Error::Refused(Message::new("error-stale-link"))),
    }
}

#[derive(Deserialize)]
pub struct Return {
    #[serde(default)]
    to: String,
}

pub async fn choose_language(
    cookies: CookieJar,
    Path(code): Path<String>,
    Query(back): Query<Return>,
) -> Result<impl IntoResponse, Error> {
    let lang: Lang = code.parse().map_err(Error::Refused)?;
    // Only a path on this site: browsers read `//host` and `/\host` as another.
    let is_local = back.to.starts_with('/')
        && !back.to[1..].starts_with(['/', '\\'])
        && back.to.bytes().all(|byte| byte.is_ascii_graphic());
    Ok((
        cookies.add(lasting(LANG_COOKIE.into(), lang.code().into())),
        Redirect::to(if is_local { &back.to } else { "/" }),
    ))
}
