import json

game = {"name": "Żaba", "level": 3, "at": (1, 2.5), "bag": [], "boss": None, "won": False}
with open("save.json", "w") as file:
    json.dump(game, file, indent=2)
with open("save.json") as file:
    loaded = json.load(file)
loaded["bag"].append("key")
print(loaded, json.dumps(game, sort_keys=True), json.dumps(game, indent=1, ensure_ascii=False))
try:
    json.loads("{oops}")
except json.JSONDecodeError as error:
    print(error)
