use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc;

/// The most bytes of a line that either end reads at once.
const LONGEST_LINE: u64 = 1 << 16;

/// Sends each line of `input` to a channel from a thread of its own, until either is closed.
/// `watch` sees each line first, and then `None`; what it gives goes with the line.
pub(super) fn read_lines<T: Send + 'static>(
    input: impl Read + Send + 'static,
    mut watch: impl FnMut(Option<&str>) -> T + Send + 'static,
) -> mpsc::Receiver<(String, T)> {
    let (sender, receiver) = mpsc::sync_channel(4096);
    std::thread::spawn(move || {
        let (mut input, mut bytes) = (BufReader::new(input), Vec::new());
        while input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)
            .is_ok_and(|read| read > 0)
        {
            let text = String::from_utf8_lossy(&bytes);
            for line in text.split('\r').map(str::trim).filter(|line| !line.is_empty()) {
                if sender.send((line.to_owned(), watch(Some(line)))).is_err() {
                    return;
                }
            }
            bytes.clear();
        }
        watch(None);
    });
    receiver
}
