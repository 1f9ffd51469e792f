def divide(a, b):
    try:
        result = a / b
    except ZeroDivisionError as error:
        print("failed:", error)
        return None
    except (TypeError, ValueError):
        print("not numbers")
    else:
        return result
    finally:
        print("done with", a, b)


print(divide(1, 2), divide(1, 0), divide(1, "x"))
for n in range(3):
    try:
        if n == 0:
            continue
        break
    finally:
        print("leaving turn", n)
