/// Large inputs take a quarter less time than with the system's allocator, mostly for huge pages.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    podplace::main()
}
