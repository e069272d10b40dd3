use tempfile::TempDir;

use crate::client::Site;

#[test]
fn a_backup_of_a_running_server_is_served_with_its_games_and_their_owners() {
    let (site, folder) = (Site::start(), TempDir::new().unwrap());
    let mut browser = site.browser();
    let game = browser.follow("/new/pente", "seat-2=person");
    let mut socket = browser.open(&game, 1);
    socket.play("L9 N10").unwrap();
    let [database, copy] =
        [site.folder.path(), folder.path()].map(|folder| folder.join("kavics.db"));
    kavics_server::back_up(&database, &copy).unwrap();
    socket.play("M8").unwrap();
    assert!(kavics_server::back_up(&database, &copy).is_err(), "an older copy is not overwritten");
    let missing = [folder.path().join("missing.db"), folder.path().join("copy.db")];
    assert!(
        kavics_server::back_up(&missing[0], &missing[1]).is_err()
            && !missing.iter().any(|it| it.exists())
    );
    let restored = Site::start_in(folder);
    browser.at(&restored).open(&game, 3).play("A1").unwrap();
}

#[test]
fn the_health_check_fails_while_the_database_takes_no_writes() {
    let site = Site::start();
    assert_eq!(site.browser().get("/health").body(), "ok\n");
    let fail =
        "CREATE TRIGGER fail BEFORE UPDATE ON site BEGIN SELECT raise(ROLLBACK, 'disk full'); END";
    site.database().execute(fail, []).unwrap();
    assert_eq!(site.browser().get("/health").status(), 500);
}
