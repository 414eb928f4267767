//! What a server counts, for Prometheus.

use std::time::Duration;

use gobsmack_gameplay::TICK;
use gobsmack_protocol::ServerStatus;
use gobsmack_server_core::Observer;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

#[derive(Debug)]
pub struct Metrics {
    sent: Counter,
    received: Counter,
    tick_time: Histogram,
    late_ticks: Counter,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Default for Metrics {
    fn default() -> Metrics {
        Metrics {
            sent: Counter::default(),
            received: Counter::default(),
            tick_time: Histogram::new(exponential_buckets(25e-6, 2.0, 11)),
            late_ticks: Counter::default(),
            refusals: Family::default(),
        }
    }
}

impl Observer for Metrics {
    fn tick(&self, late_by: Duration, took: Duration) {
        self.tick_time.observe(took.as_secs_f64());
        self.late_ticks.inc_by((late_by >= TICK).into());
    }

    fn snapshot_sent(&self, bytes: usize) {
        self.sent.inc_by(bytes as u64);
    }

    fn inputs_received(&self, bytes: usize) {
        self.received.inc_by(bytes as u64);
    }

    fn refused(&self, reason: &'static str) {
        self.refusals.get_or_create(&[("reason", reason)]).inc();
    }
}

impl Metrics {
    /// In the OpenMetrics text format.
    pub fn text(&self, status: &ServerStatus) -> String {
        let mut all = Registry::with_prefix("gobsmack");
        for (name, help, value) in [
            ("players", "Players who are connected", status.players),
            ("held_places", "Places kept for players who have lost their connection", status.held),
            ("spectators", "Connections that only watch", status.spectators),
            ("rooms", "Rooms, private ones included", status.rooms),
            ("unsaved_runs", "Runs that could not be saved yet", status.unsaved_runs),
        ] {
            all.register(name, help, ConstGauge::new(value));
        }
        all.register("tick_seconds", "Time that one tick of one room took", self.tick_time.clone());
        all.register("late_ticks", "Ticks that began a whole tick late", self.late_ticks.clone());
        all.register("sent_bytes", "Snapshots sent, without QUIC's own bytes", self.sent.clone());
        all.register(
            "received_bytes",
            "Inputs received, without QUIC's own bytes",
            self.received.clone(),
        );
        all.register(
            "refusals",
            "Connections refused or closed by the server",
            self.refusals.clone(),
        );
        let mut text = String::new();
        encode(&mut text, &all).expect("a string can be written to");
        text
    }
}
