//! The `tictactoe1d-tui` program.

fn main() -> std::process::ExitCode {
    tictactoe1d::internal::main()
}
