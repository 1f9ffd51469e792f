import sys


def main():
    for lives in range(2, -1, -1):
        if lives == 0:
            print("Game over")
            sys.exit()
        print("Lives:", lives)


if __name__ == "__main__":
    main()
    print("never printed")
