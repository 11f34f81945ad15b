doctor-key-yes = Yes
doctor-key-no = No
doctor-key-skip = Skip
doctor-key-show = Show me
doctor-anonymous = You are writing anonymously. Send the command as yourself, or in a private chat with me.
doctor-not-yours = These buttons are for whoever began the check.
doctor-card =
    🩺 <b>A two-minute check</b>
    <blockquote>Scenes are shown on cards like this one.</blockquote>
    It is now { $time }.

    Do you see a bold title, a quote, and your own date and time?
doctor-toast = 👋 I hear you
doctor-ask-toast = When you pressed, did “{ doctor-toast }” pop up for a moment?
doctor-edited = ✏️ The card has changed
doctor-ask-edit = Does the first message now say “{ doctor-edited }”?
doctor-ask-mention = { $name }, is your name here a link to your profile?
doctor-file = The file has arrived
doctor-ask-file = Open the file above. Does it say “{ doctor-file }”?
doctor-send-file = Now send me any small file or photo, as a reply to this message.
doctor-offer-ephemeral = Last comes a message that only you will see.
doctor-ephemeral = 🤫 Only you see this.
doctor-ask-ephemeral = Has a message with 🤫 appeared just above?
doctor-done = The check is over. Its results are in the terminal.
