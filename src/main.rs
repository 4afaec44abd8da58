mod rule_files;
mod sim;
mod text;
fn main() {
    sim::run(std::io::stdin(), std::io::BufWriter::new(std::io::stdout())).unwrap();
}
