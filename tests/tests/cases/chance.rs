//! In every language, the grader owns a program's chance, and its sleeps cost nothing.

use ttt_tests::Home;

/// Each program sleeps for a minute, prints chance numbers, and exits. The grader quotes what it printed.
#[test]
#[ignore = "needs the students' compilers"]
fn chance_is_the_same_on_every_run_and_a_minute_asleep_is_no_hang() {
    for (name, source) in [
        (
            "a.py",
            "import random, time\ntime.sleep(60)\nprint('drew', random.random(), time.time())",
        ),
        ("a.js", "setTimeout(() => console.log('drew', Math.random(), Date.now()), 60000)"),
        (
            "a.cpp",
            "#include <bits/stdc++.h>\nint main() { std::this_thread::sleep_for(std::chrono::seconds(60));\n\
             srand(time(0)); std::cout << \"drew \" << rand() << std::random_device()(); }",
        ),
        (
            "a.c",
            "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main() { time_t end = time(0) + 60;\n\
             while (time(0) < end) srand(time(0)); printf(\"drew %d\\n\", rand()); }",
        ),
        (
            "A.java",
            "class A { public static void main(String[] a) throws Exception { Thread.sleep(60000);\n\
             System.out.println(\"drew \" + Math.random() + new java.security.SecureRandom().nextInt()); } }",
        ),
        (
            "A.cs",
            "class A { static void Main() { System.Threading.Thread.Sleep(60000);\n\
             System.Console.WriteLine(\"drew \" + new System.Random().Next()); } }",
        ),
        (
            "a.rs",
            "use std::hash::*; fn main() { std::thread::park_timeout(std::time::Duration::from_secs(60));\n\
             println!(\"drew {}\", RandomState::new().hash_one(1)); }",
        ),
    ] {
        let drawn = [(); 2].map(|()| {
            let home = Home::new();
            home.write(name, source);
            let out = home.run("ttt grade console", "").out;
            out.lines()
                .find(|line| line.contains("drew "))
                .unwrap_or_else(|| panic!("{out}"))
                .to_owned()
        });
        assert_eq!(drawn[0], drawn[1], "{name}");
    }
}
