#include "ui/inspect/owners_panel.h"

#include "store/search.h"

#include <QLineEdit>

namespace rl::ui {

OwnersPanel::OwnersPanel(Workspace& workspace) : m_workspace(workspace), m_lister(workspace.makeWorker(this)) {
    m_level->addItems({Tr::tr("Words"), Tr::tr("Sentences")});
    connect(m_level, &QComboBox::activated, this, &OwnersPanel::draw);
    const auto swap = [this] { Q_EMIT swapped(idIn(m_pickers[0]), idIn(m_pickers[1])); };
    for (QComboBox* picker : m_pickers) {
        picker->setEditable(true);
        picker->setMinimumWidth(90);
        picker->setInsertPolicy(QComboBox::NoInsert);
        picker->lineEdit()->setPlaceholderText(Tr::tr("someone unknown"));
        connect(picker, &QComboBox::activated, this, swap);
        connect(picker->lineEdit(), &QLineEdit::editingFinished, this, swap);
    }
    setLayout(column({row({label(Tr::tr("Written by"), "heading"),
                           {m_pickers[0], 1},
                           label(Tr::tr("about"), "heading"),
                           {m_pickers[1], 1},
                           m_level}),
                      row({{column({m_titles[0], m_views[0], Stretch()}, 2), 1},
                           {column({m_titles[1], m_views[1], Stretch()}, 2), 1}},
                          20)}));
}

std::string OwnersPanel::idIn(const QComboBox* box) {
    const int listed = box->itemText(box->currentIndex()) == box->currentText() ? box->currentIndex()
                                                                                : box->findText(box->currentText());
    return (listed < 0 ? box->currentText() : box->itemData(listed).toString()).toStdString();
}

void OwnersPanel::setModel(const std::shared_ptr<const TrainedModel>& model) {
    constexpr int kListed = 1000;
    m_model = model;
    m_lister->run(m_workspace.withProject([id = model->dataset.id](const Project& project, const Progress& progress) {
        return std::array{commonValues(project, id, {Field::Kind::User}, kListed, progress),
                          commonValues(project, id, {Field::Kind::Item}, kListed, progress)};
    }),
                  [this](const auto& lists) {
                      for (std::size_t side = 0; side < lists.size(); ++side) {
                          m_pickers.at(side)->clear();
                          for (const auto& [id, count] : lists[side])
                              m_pickers.at(side)->addItem(side ? itemName(m_model->items, id) : toQt(id), toQt(id));
                      }
                      showOwners(m_review);
                  });
}

void OwnersPanel::showOwners(const Review& review) {
    m_review = review;
    for (const auto& [picker, id] : {std::pair{m_pickers[0], toQt(review.user)}, {m_pickers[1], toQt(review.item)}}) {
        picker->setCurrentIndex(picker->findData(id));
        if (picker->currentIndex() < 0)
            picker->setEditText(id);
    }
}

void OwnersPanel::showAttention(const Highlight& highlight) {
    m_highlight = highlight;
    draw();
}

void OwnersPanel::draw() {
    for (std::size_t side = 0; side < m_views.size(); ++side) {
        const bool present = side < m_highlight.channels.size();
        m_titles.at(side)->setVisible(present);
        m_views.at(side)->setVisible(present);
        if (!present)
            continue;
        const AttentionChannel& channel = m_highlight.channels[side];
        m_titles.at(side)->setText(channel.name);
        m_views.at(side)->setHighlight(
            m_highlight.reweighted(m_level->currentIndex() ? channel.sentences : channel.words));
    }
}

} // namespace rl::ui
