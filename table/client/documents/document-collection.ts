import type { DocumentName } from "../../common/documents/metadata.ts";
import { Collection } from "../../common/utils/collection.ts";
import { messageOf } from "../../common/utils/helpers.ts";
import { type Data, overwrite, textOf } from "../../common/utils/objects.ts";
import { CONFIG } from "../game/globals.ts";
import type { ClientDocument } from "./client-document.ts";

/** Documents of one kind, in the world or inside a parent. One that cannot be built is set aside. */
export class DocumentCollection<Doc extends ClientDocument> extends Collection<Doc> {
  readonly documentName: DocumentName;
  readonly model: ClientDocument | null;
  readonly invalidDocumentIds = new Set<string>();

  constructor(documentName: DocumentName, model: ClientDocument | null = null) {
    super();
    this.documentName = documentName;
    this.model = model;
  }

  get documentClass(): typeof ClientDocument {
    return CONFIG[this.documentName].documentClass;
  }

  /** Builds a document from stored data, leniently. */
  _add(source: Data): void {
    const id = textOf(source._id);
    try {
      const document = new this.documentClass(source, { parent: this.model, pack: this.model?.pack, strict: false });
      // CONFIG holds the class for this collection's kind of document, which is what `Doc` stands for.
      this.set(id, document as Doc);
      this.invalidDocumentIds.delete(id);
    } catch (error) {
      if (!this.invalidDocumentIds.has(id))
        console.error(`${this.documentName} ${id} is set aside: ${messageOf(error)}`);
      this.invalidDocumentIds.add(id);
    }
  }

  /** Matches the parent's list of sources. Documents that stay keep their identity, and share their source with it. */
  _sync(sources: Data[]): void {
    const previous = new Map(this.entries());
    this.clear();
    for (const [index, source] of sources.entries()) {
      const document = previous.get(textOf(source._id));
      if (!document) {
        this._add(source);
        continue;
      }
      if (document._source !== source) overwrite(document._source, source);
      sources[index] = document._source;
      this.set(document.id, document);
      document.reset();
    }
  }

  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }
}
