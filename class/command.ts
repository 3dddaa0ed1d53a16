/** What a key does, and the words for it in the key bar and in help. */
class Command {
  constructor(
    public key: string,
    public description: string,
    public action: () => void,
  ) {}

  execute(): void {
    this.action();
  }
}

export = Command;
