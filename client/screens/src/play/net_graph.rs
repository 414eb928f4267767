//! The graphs of the F3 overlay: ping, loss, bytes, corrections and frame time.

use std::collections::VecDeque;
use std::time::Duration;

use glam::Vec2;
use gobsmack_art::{Colour, Surface};
use gobsmack_locale::{Message, tr};
use gobsmack_render::palette::{CREAM, EDGE, GOBLIN, GOLD, LILAC, PLASMA, ROSE};
use gobsmack_render::{Painter, Style};
use gobsmack_ui::Node;
use quinn::ConnectionStats;

const READ_EVERY: Duration = Duration::from_millis(250);
/// Fifteen seconds of readings.
const READINGS: usize = 60;
/// Rates are taken over this many readings, since 30 packets a second are few to judge loss by.
const SPAN: usize = 12;
const WIDTH: f32 = 236.0;
const ROW: f32 = 43.0;
const PLOT: Vec2 = Vec2::new(WIDTH - 24.0, 19.0);

/// The counts are totals since the connection opened.
#[derive(Clone, Copy)]
struct Reading {
    at: Duration,
    ping: Duration,
    sent: u64,
    lost: u64,
    down: u64,
    up: u64,
    corrections: u64,
    slowest_frame: Duration,
}

struct Graph {
    name: Message,
    with_unit: fn(String) -> String,
    decimals: usize,
    colour: Colour,
    /// The top of the plot, unless a value is higher.
    usual: f32,
    /// Given a reading, and the one a span before it.
    value: fn(&Reading, &Reading) -> f32,
}

const GRAPHS: [Graph; 6] = [
    Graph {
        name: Message("net-graph-ping"),
        with_unit: |value| tr!("net-graph-milliseconds", value = value),
        decimals: 0,
        colour: PLASMA,
        usual: 200.0,
        value: |now, _| now.ping.as_secs_f32() * 1e3,
    },
    Graph {
        name: Message("net-graph-loss"),
        with_unit: |value| tr!("net-graph-percent", value = value),
        decimals: 0,
        colour: ROSE,
        usual: 10.0,
        value: |now, then| {
            100.0 * (now.lost - then.lost) as f32 / (now.sent - then.sent).max(1) as f32
        },
    },
    Graph {
        name: Message("net-graph-down"),
        with_unit: |value| tr!("net-graph-kilobytes-a-second", value = value),
        decimals: 1,
        colour: GOBLIN,
        usual: 10.0,
        value: |now, then| kilobytes_a_second(now.down - then.down, now.at - then.at),
    },
    Graph {
        name: Message("net-graph-up"),
        with_unit: |value| tr!("net-graph-kilobytes-a-second", value = value),
        decimals: 1,
        colour: GOBLIN,
        usual: 10.0,
        value: |now, then| kilobytes_a_second(now.up - then.up, now.at - then.at),
    },
    Graph {
        name: Message("net-graph-corrections"),
        with_unit: |value| value,
        decimals: 0,
        colour: GOLD,
        usual: 5.0,
        value: |now, _| now.corrections as f32,
    },
    Graph {
        name: Message("net-graph-frame-time"),
        with_unit: |value| tr!("net-graph-milliseconds", value = value),
        decimals: 1,
        colour: CREAM,
        usual: 33.3,
        value: |now, _| now.slowest_frame.as_secs_f32() * 1e3,
    },
];

fn kilobytes_a_second(bytes: u64, time: Duration) -> f32 {
    bytes as f32 / 1e3 / time.max(READ_EVERY).as_secs_f32()
}

#[derive(Default)]
pub struct NetGraph {
    pub shown: bool,
    readings: VecDeque<Reading>,
    last_frame: Option<Duration>,
    slowest_frame: Duration,
}

impl NetGraph {
    /// A new connection counts from zero.
    pub fn reset(&mut self) {
        self.readings.clear();
    }

    /// Call each frame, shown or not, so that the graphs have a history when they are opened.
    pub fn read(&mut self, now: Duration, stats: &ConnectionStats, corrections: u64) {
        let frame = self.last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        self.slowest_frame = self.slowest_frame.max(frame);
        if self.readings.back().is_some_and(|last| now - last.at < READ_EVERY) {
            return;
        }
        if self.readings.len() == READINGS + SPAN {
            self.readings.pop_front();
        }
        self.readings.push_back(Reading {
            at: now,
            ping: stats.path.rtt,
            sent: stats.path.sent_packets,
            lost: stats.path.lost_packets,
            down: stats.udp_rx.bytes,
            up: stats.udp_tx.bytes,
            corrections,
            slowest_frame: std::mem::take(&mut self.slowest_frame),
        });
    }

    pub fn node(&self) -> Node<'_> {
        let plate = Node::default()
            .fixed(WIDTH, ROW * GRAPHS.len() as f32 + 14.0)
            .on(Surface::Iron(Surface::IRON));
        plate.drawing(|painter, place| {
            self.draw(painter, place.area.min);
            Ok(())
        })
    }

    fn draw(&self, painter: &mut Painter, corner: Vec2) {
        for (row, graph) in GRAPHS.iter().enumerate() {
            let shown = self.readings.len().saturating_sub(READINGS)..self.readings.len();
            let values = shown.map(|index| {
                (graph.value)(&self.readings[index], &self.readings[index.saturating_sub(SPAN)])
            });
            graph.draw(
                painter,
                corner + Vec2::new(12.0, 18.0 + ROW * row as f32),
                &values.collect::<Vec<_>>(),
            );
        }
    }
}

impl Graph {
    fn draw(&self, painter: &mut Painter, left: Vec2, values: &[f32]) {
        let Graph { name, with_unit, decimals, colour, usual, .. } = *self;
        painter.text(&name.text(), left, Style::left(13, LILAC));
        let latest = values.last().copied().unwrap_or_default();
        painter.text(
            &with_unit(format!("{latest:.decimals$}")),
            left + Vec2::X * PLOT.x,
            Style::right(13, colour),
        );
        let origin = left + Vec2::Y * (12.0 + PLOT.y);
        let top = values.iter().copied().fold(usual, f32::max);
        painter.line([origin, origin + Vec2::X * PLOT.x], EDGE);
        let point = |(index, value): (usize, &f32)| {
            origin + PLOT * Vec2::new(index as f32 / READINGS as f32, -value / top)
        };
        painter.line(values.iter().enumerate().map(point), colour);
    }
}
