state = (None, 5)
print(state[0])
print(state[1])

status, secret = state
if status is None:
    print("No guesses yet.")

status = "higher"
print("Now the state is", state)

state = status, secret
print("And now it is", state)
