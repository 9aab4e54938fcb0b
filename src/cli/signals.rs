//! Ending on a signal, in the commands that wait for lines of input.

use std::io;
use std::sync::Arc;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::flag::register_conditional_shutdown;

/// Linux drops a signal to process 1, as in a container, unless that process has a handler for it.
/// The full screen has handlers of its own, because it must restore the terminal.
pub fn let_signals_end_process_1() -> io::Result<()> {
    if std::process::id() == 1 {
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            register_conditional_shutdown(signal, 128 + signal, Arc::new(true.into()))?;
        }
    }
    Ok(())
}
