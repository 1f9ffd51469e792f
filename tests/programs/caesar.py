import string


def shift(text, by):
    letters = string.ascii_lowercase
    return text.translate(str.maketrans(letters, letters[by:] + letters[:by]))


secret = shift("attack at dawn!", 3)
print(secret, shift(secret, -3))
print(secret.strip(string.punctuation), string.capwords(secret), string.digits)
print(string.Template("$who wins $n").substitute(who="Ola", n=3))
