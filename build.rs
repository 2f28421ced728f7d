fn main() {
    // The migrations are embedded by a macro, which cargo cannot see into.
    println!("cargo:rerun-if-changed=migrations");
}
