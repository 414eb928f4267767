//! The rows of a leaderboard, and the team behind one of them.

use gobsmack_art::{Colour, Surface};
use gobsmack_game::wording::{map_title, minutes_and_seconds, progress_heading};
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::{Mode, RecordedRun, Share};
use gobsmack_ui::widgets::{column, heading, iron, list_row, note, row, text};
use gobsmack_ui::{Node, Tone};

const MEDALS: [Colour; 3] = [Surface::BRASS, Colour::hex(0xd5dbee), Colour::hex(0xc9793c)];

/// Rank, team, wave and score.
fn columns<'a, A>([rank, team, wave, score]: [Node<'a, A>; 4]) -> [Node<'a, A>; 4] {
    [
        rank.min_width(48.0),
        team.share(1.0),
        wave.one_line().centred().min_width(60.0),
        score.one_line().to_right().min_width(104.0),
    ]
}

pub fn headings<'a, A>(mode: Mode) -> Node<'a, A> {
    let words = [
        tr!("scores-column-rank"),
        tr!("scores-column-team"),
        progress_heading(mode),
        tr!("scores-column-score"),
    ];
    row(columns(words.map(note))).pad_each([22.0, 0.0, 28.0, 0.0])
}

pub fn line<'a, A>(run: &RecordedRun, is_own: bool) -> Node<'a, A> {
    let outcome = &run.outcome;
    let rank = run.rank.unwrap_or_default();
    let place = row([heading(grouped(rank), 18).one_line()]).centred().pad(6.0, 5.0);
    let place = match MEDALS.get(rank.wrapping_sub(1) as usize) {
        Some(metal) => place.on(Surface::Slot(*metal, Surface::HOLLOW)),
        None => place,
    };
    let team = match &outcome.players[..] {
        [best, others @ ..] if others.len() > 1 => {
            tr!("scores-team-shortened", name = best.name.as_str(), others = others.len())
        }
        few => few.iter().map(|share| share.name.as_str()).collect::<Vec<_>>().join(", "),
    };
    let own = is_own.then(|| note(tr!("scores-this-run")).tone(Tone::Info).one_line());
    let score = heading(grouped(outcome.score), 21).tone(Tone::Accent);
    list_row(columns([
        place,
        row([text(team).elided()]).with(own),
        text(outcome.wave.to_string()),
        score,
    ]))
}

pub fn team<'a, A>(run: &RecordedRun) -> Node<'a, A> {
    let outcome = &run.outcome;
    let map = outcome.map.as_ref().map_or(String::new(), |map| format!(" · {}", map_title(map)));
    let rank = tr!("scores-rank", rank = run.rank.unwrap_or_default());
    let time = minutes_and_seconds(outcome.seconds);
    let ending = match outcome.completed {
        true => tr!("scores-completed", time = time),
        false => tr!("scores-abandoned", time = time),
    };
    let date = tr!("scores-date", date = run.ended.as_str().split('T').next().unwrap_or_default());
    let share = |Share { name, score, bot }: &Share| {
        let name = text(name.as_str()).size(14).tone(if *bot { Tone::Quiet } else { Tone::Plain });
        row([
            name.elided().share(1.0),
            text(grouped(*score)).size(14).tone(Tone::Accent).one_line(),
        ])
    };
    let about = [
        heading(format!("{rank}{map}"), 17).tone(Tone::Accent),
        note(ending).size(13),
        note(date).size(13),
    ];
    iron([column(about).gap(0.0), column(outcome.players.iter().map(share)).gap(0.0)]).gap(6.0)
}
