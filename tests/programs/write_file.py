import os

with open("diary.txt", "w") as file:
    file.write("Monday\n")
    print("Tuesday", 2, file=file)
with open("diary.txt", "a") as file:
    file.writelines(["Wednesday\n", "Thursday\n"])
with open("diary.txt") as file:
    days = file.read().splitlines()
with open("save.bin", "wb") as file:
    file.write(bytes([0, 200, 10]))
with open("save.bin", "rb") as file:
    data = file.read()
print(days, data, os.path.exists("diary.txt"), os.path.exists("absent.txt"))
