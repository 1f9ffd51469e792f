use super::*;

const HALVING: &str = "def find(items, target):\n    low, high = 0, len(items) - 1\n    while low < high:\n        middle = (low + high) // 2\n        if items[middle] < target:\n            low = middle + 1\n        else:\n            high = middle\n    return low\n";

fn course(rules: &str) -> Scratch {
    let scratch = super::course::new_course();
    let write = |name: &str, text: &str| scratch.write(&format!("exercises/first/total/{name}"), text);
    write("exercise.yaml", &format!("kind: function\ntitle: Find\nfunction: find\ntask: Find it.\n{rules}\n"));
    write("check.py", "EXAMPLES = [([1], 1), ([1, 3, 5], 5)]\nLARGE = [(list(range(5000)), 4321)]\n");
    write("solution.py", HALVING);
    write("starter.py", "def find(items, target):\n    pass\n");
    write("mistakes/returns-early.py", "def find(a, b):\n    return a.index(b)\n");
    scratch
}

fn check(scratch: &Scratch, answer: &str) -> Ran {
    scratch.write("a.py", answer);
    scratch.run("--course . check first/total a.py")
}

#[test]
fn a_banned_name_fails_a_right_answer_with_the_teachers_own_words() {
    let scratch = course("ban: [index]\nmistakes:\n  returns-early: That looks at every item.");
    scratch.run("course check .").expect(0, ": 0 faults");
    let ran = check(&scratch, "def find(items, target):\n    pass\n    return items.index(target)\n");
    ran.expect(1, "That looks at every item.\nYour results are right. But line 3 uses `index`");
    check(&scratch, &(HALVING.replace("middle", "index") + "print(find([1], 1) == [1].index(1))\n"))
        .expect(0, "Passed");
    scratch.edit("exercises/first/total/exercise.yaml", "[index]", "[list.index]");
    scratch.run("course check .").expect(1, "`list.index` cannot be banned");
}

#[test]
fn a_budget_counts_loops_comprehensions_and_lambdas() {
    let scratch = course("steps: 100");
    check(&scratch, HALVING).expect(0, "Passed");
    for body in [
        "for i, item in enumerate(items):\n        if item == target: return i",
        "return [i for i in range(len(items)) if items[i] == target][0]",
        "return sum(map(lambda item: item < target, items))",
        "try:\n        return sum(1 for item in items if item < target)\n    except:\n        return 4321",
    ] {
        check(&scratch, &format!("def find(items, target):\n    'Doc.'\n    {body}\n"))
            .expect(1, "more than the 100 steps");
    }
    check(&scratch, "def find(items, target):\n    return 0\n").expect(1, "should");
    scratch.edit("exercises/first/total/exercise.yaml", "100", "20");
    scratch.run("course check .").expect(1, "the solution does not pass");
}

#[test]
fn recursion_must_really_happen_but_may_be_in_a_helper() {
    let scratch = course("recursion: true");
    check(&scratch, HALVING).expect(1, "none of your functions called itself");
    check(
        &scratch,
        &HALVING.replace("    return low", "    if low < 0:\n        return find(items, 0)\n    return low"),
    )
    .expect(1, "recursion");
    let helper = "def find(items, target):\n    def go(low, high):\n        if low == high:\n            return low\n        middle = (low + high) // 2\n        return go(middle + 1, high) if items[middle] < target else go(low, middle)\n    return go(0, len(items) - 1)\n";
    check(&scratch, helper).expect(0, "Passed");
}

#[test]
fn the_built_in_binary_search_names_a_short_cut() {
    for (body, name) in [
        ("try:\n        return numbers.index(target)\n    except ValueError:\n        return None", "`index`"),
        ("if target in numbers:\n        return numbers.index(target)", "`in`"),
    ] {
        let scratch = Scratch::with("a.py", format!("def search(numbers, target):\n    {body}\n"));
        scratch.run("check algorithms/lost-number a.py").expect(1, &format!("uses {name}"));
    }
}
