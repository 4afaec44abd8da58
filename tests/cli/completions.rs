//! `bullion completions`.

use super::*;

#[test]
fn every_shell_gets_the_commands_and_their_options() {
    let home = tempdir().unwrap();
    for shell in ["bash", "elvish", "fish", "PowerShell", "zsh"] {
        let (status, script, _) = run(&home, &["completions", shell], "");
        assert!(status == 0 && script.contains("verify") && script.contains("no-countdown"), "{shell}");
    }
    let (status, _, errors) = run(&home, &["completions", "csh"], "");
    assert!(status == 2 && errors.contains("zsh"), "{errors}");
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_a_subcommand() {
    let script = run(&tempdir().unwrap(), &["completions", "bash"], "").1;
    let tab = "COMP_WORDS=(bullion replay ve) COMP_CWORD=2; _bullion bullion ve replay; echo ${COMPREPLY[@]}";
    Command::new("bash").write_stdin(format!("{script}\n{tab}")).assert().stdout("verify\n");
}
