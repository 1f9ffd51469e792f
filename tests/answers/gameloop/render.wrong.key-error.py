def render(status, secret):
    lines = {
        None: "I am thinking of a number from 1 to 10.",
        "lower": "My number is lower.",
        "higher": "My number is higher.",
        "win": f"You win! It was {secret}",
        "end": f"Goodbye! It was {secret}",
    }
    print(lines[status])
