import solo
import two
if __name__ == "__main__":
    two.play()
