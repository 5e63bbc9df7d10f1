#pragma once

#include "text/vocabulary.h"

#include <cstdint>
#include <memory>

namespace rl {

struct Word {
    std::uint32_t id : 31; ///< in the corpus's lexicon
    std::uint32_t opensSentence : 1;
};

/// A tokenised review with all else that a classifier may see of it. It never holds the rating.
struct Document {
    std::vector<Word> words;
    std::string user;
    std::string item;
    /// Facts about the item, such as "price=$$".
    std::vector<std::string> traits;

    /// This document with only the words for which `keep` is true. Sentences stay apart.
    Document keeping(const std::vector<bool>& keep) const;
};

/// Texts tokenised once. A model translates the lexicon into its own vocabulary, not each word.
struct Corpus {
    std::shared_ptr<const Vocabulary> lexicon;
    std::vector<Document> documents;

    /// How often each word of the lexicon occurs within the first `maxTokens` of a document.
    std::vector<int> wordCounts(std::size_t maxTokens = SIZE_MAX) const;
};

/// Tokenises texts as they come, so that a large dataset's are never all in memory. It uses all cores, and the result
/// does not depend on their number.
class CorpusBuilder {
public:
    /// The text's document, valid until the next call. Its words come later.
    Document& add(std::string text);
    Corpus finish();

private:
    void flush();

    std::shared_ptr<Vocabulary> m_lexicon = std::make_shared<Vocabulary>();
    std::vector<Document> m_documents;
    std::vector<std::string> m_waiting;
    std::size_t m_waitingBytes = 0;
};

Corpus tokeniseAll(std::span<const std::string_view> texts);

} // namespace rl
