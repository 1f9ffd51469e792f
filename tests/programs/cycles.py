hall = {"name": "hall", "doors": []}
cellar = {"name": "cellar", "doors": [hall]}
hall["doors"].append(cellar)
loop = [1]
loop.append(loop)
print(hall, loop)
