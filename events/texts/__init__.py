"""What people type: chat, and the reasons for disputes, reports and sanctions."""
